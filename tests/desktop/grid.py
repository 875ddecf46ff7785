"""A grid on the screen: where its cells are, what they show, and the pointer over them."""

import collections
import colorsys
import functools
import itertools
import re
import statistics

from PIL import Image, ImageChops

from desktop import grab, wait, xdotool

LEFT, MIDDLE, RIGHT, WHEEL_UP, WHEEL_DOWN = range(1, 6)
GROUNDS = ("open", "wall", "visited", "waiting")
MARKS = ("start", "end", "path")


@functools.cache
def meaning(colour):
    """Tells what a colour of the light style shows. It goes by hue, so the palette can be tuned."""
    hue, saturation, value = colorsys.rgb_to_hsv(*(part / 255 for part in colour))
    hue *= 360
    if saturation < 0.1 or value < 0.28 or (saturation < 0.4 and 215 < hue < 245):
        return "open" if value > 0.5 else "wall"
    if saturation > 0.65 and value > 0.7:
        for kind, low, high in (("start", 210, 230), ("end", 345, 360), ("path", 44, 56)):
            if low <= hue <= high:
                return kind
    for kind, low, high in (("visited", 170, 200), ("waiting", 255, 285)):
        if low <= hue <= high:
            return kind
    return None


def _count_kinds(picture):
    counts = collections.Counter()
    for count, colour in picture.getcolors(picture.width * picture.height):
        counts[meaning(colour)] += count
    return counts


def _commonest_span(mask):
    """The start and end of the long run that most rows share, which passes over any text."""
    data, width = mask.tobytes(), mask.width
    spans = collections.Counter(
        run.span() for at in range(0, len(data), width)
        for run in re.finditer(b"\xff+", data[at:at + width]))
    return max(spans, key=lambda span: spans[span] * (span[1] - span[0]), default=None)


class Grid:
    """Cells are (x, y), and may be fractional or off the map when given to the pointer."""

    def __init__(self, window, node):
        self.window, self.node = window, node
        self._measured_for = None

    def picture(self):
        return grab(self.window.box(self.node))

    def _measure(self):
        picture = self.picture()
        # A tooltip may cover a corner.
        background = statistics.mode(picture.getpixel((x, y)) for x in (2, picture.width - 3)
                                     for y in (2, picture.height - 3))
        bands = ImageChops.difference(picture, Image.new("RGB", picture.size, background)).split()
        mask = functools.reduce(ImageChops.lighter, bands).point(lambda level: 255 * (level > 0))
        across = _commonest_span(mask)
        down = _commonest_span(mask.transpose(Image.Transpose.TRANSPOSE))
        if not across or not down:
            return None
        columns, rows = self.window.map_size
        size = (across[1] - across[0] - 1) / columns
        # If the cells are not square, or touch an edge, the picture is of an earlier layout.
        if abs(size * rows - (down[1] - down[0] - 1)) > 3 or not across[0] or not down[0]:
            return None
        return across[0], down[0], size

    def _measure_steadily(self):
        geometry = self._measure()
        return geometry == self._measure() and geometry

    @property
    def geometry(self):
        """(left, top, cell size) in the picture, of the map as fitted to the window.

        It is measured again when the layout or the map's size changes, and not after a zoom.
        """
        layout = self.window.box(self.node), self.window.map_size
        if layout != self._measured_for:
            self._geometry = wait(self._measure_steadily, "the whole map to be in view")
            self._measured_for = layout
        return self._geometry

    def read(self):
        """Returns the set of cells that show each of GROUNDS and MARKS. Needs cells of 10 px."""
        left, top, size = self.geometry
        picture = self.picture()
        cells = {kind: set() for kind in GROUNDS + MARKS}
        for x, y in itertools.product(*map(range, self.window.map_size)):
            at = left + x * size, top + y * size
            counts = _count_kinds(picture.crop((*at, at[0] + size, at[1] + size)))
            kinds = [kind for kind in MARKS if counts[kind] > size * size / 16]
            if "start" not in kinds and "end" not in kinds:
                kinds.append(max(GROUNDS, key=counts.__getitem__))
            for kind in kinds:
                cells[kind].add((x, y))
        return cells

    def expect(self, **wanted):
        """Waits until each kind is drawn in just the given cells, or in that many of them."""
        wrong = {}

        def check():
            cells = self.read()
            wrong.clear()
            for kind, want in wanted.items():
                if (len(cells[kind]) != want if isinstance(want, int)
                        else cells[kind] != set(want)):
                    wrong[kind] = len(cells[kind]), sorted(cells[kind])
            return not wrong and cells
        return wait(check, lambda: f"{wanted} to be drawn, and not {wrong}")

    def extent(self, kind):
        """The box in the picture round the pixels of one kind, or None. Works at any zoom."""
        picture = self.picture()
        colours = [pair for pair in picture.getcolors(picture.width * picture.height)
                   if meaning(pair[1]) == kind]
        if not colours:
            return None
        plain = Image.new("RGB", picture.size, max(colours)[1])
        bands = ImageChops.difference(picture, plain).split()
        return functools.reduce(ImageChops.lighter, bands).point(lambda v: 255 * (v == 0)).getbbox()

    def _moves(self, cells):
        left, top, size = self.geometry
        box = self.window.box(self.node)
        return [("mousemove", int(box[0] + left + (x + 0.5) * size),
                 int(box[1] + top + (y + 0.5) * size)) for x, y in cells]

    def hover(self, *cells):
        xdotool(*itertools.chain(*self._moves(cells)))

    def click(self, *cells, button=LEFT):
        for move in self._moves(cells):
            self.window.send_at_once(*move, "mousedown", button, "mouseup", button)

    def drag(self, *cells, button=LEFT, release=True):
        """Jumps from each cell to the next, as a fast hand does."""
        first, *rest = self._moves(cells)
        self.window.send_at_once(*first, "mousedown", button, *itertools.chain(*rest),
                                 *(("mouseup", button) if release else ()))

    def release(self, button=LEFT):
        xdotool("mouseup", button)

    def scroll(self, cell, notches):
        """Turns the wheel over a cell: positive is up, which zooms in."""
        self.hover(cell)
        xdotool("click", "--repeat", abs(notches), "--delay", 10,
                WHEEL_UP if notches > 0 else WHEEL_DOWN)
