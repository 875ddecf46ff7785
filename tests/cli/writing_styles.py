"""The ways in which people write a grid as text.

A grid is a list of strings in the symbols # . S E. A style takes one, and gives the lines
and the flags that say what its unusual symbols mean.
"""

import json


def scatter(chance):
    width, height = chance.choice([4, 5, 7, 12]), chance.choice([3, 4, 5, 11])
    some = [*"##..", *chance.choice(["SE", ".."]), *chance.choices("#..", k=width * height - 6)]
    chance.shuffle(some)
    return ["".join(some[y * width:(y + 1) * width]) for y in range(height)]


def maze(chance):
    """Each room opens to the one on its left or the one above."""
    width, height = 2 * chance.randint(3, 6) + 1, 2 * chance.randint(2, 5) + 1
    grid = [["#"] * width for _ in range(height)]
    for y in range(1, height, 2):
        for x in range(1, width, 2):
            ways = [(x - 1, y)] * (x > 1) + [(x, y - 1)] * (y > 1)
            for open_x, open_y in [(x, y), *chance.sample(ways, min(len(ways), 1))]:
                grid[open_y][open_x] = "."
    grid[1][1], grid[-2][-2] = "S", "E"
    return ["".join(row) for row in grid]


def drawn(grid, wall="#", floor=".", gap=""):
    symbols = {"#": wall, ".": floor}
    return [gap.join(symbols.get(cell, cell) for cell in row) for row in grid]


def cells(grid, wall=1, floor=0):
    return [[{"#": wall, ".": floor}.get(cell, cell) for cell in row] for row in grid]


def joined(table, separator):
    return [separator.join(map(str, row)) for row in table]


def letters(grid):
    return [chr(ord("A") + column) for column in range(len(grid[0]))]


def with_index(table, headings, first=0):
    return [["", *headings], *([index, *row] for index, row in enumerate(table, first))]


def markdown(table, header):
    rows = [header, ["---"] * len(table[0]), *table]
    return ["| " + row + " |" for row in joined(rows, " | ")]


def aligned(table, width):
    return ["".join(f"{cell:>{width}}" for cell in row) for row in table]


def quoted(rows, before, after):
    return [f'{before}"{row}"{after}' for row in rows]


def literal(rows, opening, closing):
    lines = [opening + rows[0], *(" " * len(opening) + row for row in rows[1:])]
    return [*lines[:-1], lines[-1] + closing]


# Each of these may have a title, a size or a footer too.
PLAIN = {
    "dots": lambda g: (drawn(g), []),
    "blocks": lambda g: (drawn(g, "█"), []),
    "crosses": lambda g: (drawn(g, "X", "O"), []),
    "bits": lambda g: (drawn(g, "1", "0"), []),
    "stars": lambda g: (drawn(g, "*"), ["--walls", "*"]),
    "pluses": lambda g: (drawn(g, "#", "+"), ["--walls", "#"]),
    "dashes": lambda g: (drawn(g, "%", "-"), ["--walls", "%"]),
    "lake": lambda g: (drawn(g, "H", "F"), ["--walls", "H"]),
    "letters": lambda g: (drawn(g, "W", "P"), ["--walls", "W"]),
    "emoji": lambda g: (drawn(g, "⬛\ufe0f", "⬜\ufe0f"), ["--walls", "⬛"]),
    "indented": lambda g: (["    " + row for row in drawn(g)], []),
    "tabbed": lambda g: (["\t" + row for row in drawn(g)], []),
    "double-spaced": lambda g: ([row + "\n" for row in drawn(g)], []),
    "quoted": lambda g: (quoted(drawn(g), "  ", ","), []),
    "gaps": lambda g: (drawn(g, gap=" "), []),
    "wide-gaps": lambda g: (drawn(g, gap="   "), []),
    "gaps-dashes": lambda g: (drawn(g, "#", "-", " "), ["--walls", "#"]),
    "gaps-stars": lambda g: (drawn(g, "*", "_", "  "), ["--walls", "*"]),
    "gaps-bits": lambda g: (drawn(g, "1", "0", " "), []),
    "gaps-zero-walls": lambda g: (drawn(g, "0", "1", " "), ["--walls", "0"]),
    "commas": lambda g: (drawn(g, "1", "0", ","), []),
    "commas-spaces": lambda g: (drawn(g, "1", "0", ", "), ["--walls", "1"]),
    "commas-trailing": lambda g: ([row + "," for row in drawn(g, "0", "1", ",")], ["--walls", "0"]),
    "semicolons": lambda g: (drawn(g, "1,0", "0,0", ";"), []),
    "tabs": lambda g: (drawn(g, "#", ".", "\t"), []),
    "bars": lambda g: (drawn(g, "#", ".", "|"), []),
    "tile-ids": lambda g: (drawn(g, "17", "-1", ","), ["--walls", "17"]),
    "aligned-ids": lambda g: (aligned(cells(g, 100, 7), 4), ["--legend", "100=wall,7=open"]),
    "words": lambda g: (drawn(g, "wall", "floor", ","), ["--walls", "wall"]),
    "booleans": lambda g: (drawn(g, "TRUE", "FALSE", ","), []),
    "spaced-booleans": lambda g: (drawn(g, "true", "false", " "), []),
}

WHOLE = {
    "word-headings": lambda g: (joined([[f"col{x}" for x in letters(g)], *cells(g)], ","), []),
    "lettered": lambda g: (joined([letters(g), *cells(g)], ","), []),
    "lettered-index": lambda g: (joined(with_index(cells(g), letters(g), 1), "\t"), []),
    "numbered": lambda g: (joined([range(len(g[0])), *cells(g)], ","), ["--walls", "1"]),
    "frame": lambda g: (joined(with_index(cells(g), range(len(g[0]))), ","), []),
    "printed-frame": lambda g: (aligned(with_index(cells(g), range(len(g[0]))), 3), []),
    "r-table": lambda g: (joined(with_index(cells(g), [f'"V{x}"' for x in letters(g)], 1), ","),
                          []),
    "markdown": lambda g: (markdown(cells(g[1:], "#", "."), cells(g, "#", ".")[0]), []),
    "markdown-empty": lambda g: (["# A maze", "", *markdown(cells(g), [" "] * len(g[0]))], []),
    "markdown-lettered": lambda g: (markdown(cells(g, "X", " "), letters(g)), []),
    "markdown-fence": lambda g: (["Try this:", "```", *g, "```"], []),
    "json": lambda g: ([json.dumps({"name": "yard", "at": [0, 0], "grid": cells(g)}, indent=1)],
                       []),
    "json-strings": lambda g: ([json.dumps(drawn(g, "#", " "))], []),
    "python": lambda g: (["import sys", "", f"maze = {cells(g, True, False)}", "print(maze)"], []),
    "printed-rows": lambda g: ([str(row) for row in cells(g)], []),
    "verbatim": lambda g: (literal(g, 'var yard = @"', '";'), []),
    "triple": lambda g: (literal(drawn(g, "#", " "), 'maze = """', '"""'), []),
    "triple-below": lambda g: (['"""Solves a maze', 'by searching it."""', "def f():",
                                '    return """', *("    " + row for row in g), '    """'], []),
    "raw": lambda g: (['const char *maze = R"(', *g, ')";'], []),
    "concatenated": lambda g: (["char *maze =", *quoted([row + "\\n" for row in g], "  ", ""), ";"],
                               []),
    "empty-fields": lambda g: (drawn(g, "#", "", ";"), []),
}


def size(grid):
    return len(grid), len(grid[0])


# The lines above and below.
SURROUNDINGS = {
    "nothing": lambda g: ([], []),
    "title": lambda g: (["The second level"], []),
    "short-title": lambda g: (["Level 1", ""], []),
    "underlined": lambda g: (["My maze", "=======", ""], []),
    "chinese": lambda g: (["迷宫"], []),
    "footer": lambda g: ([], ["", "Drawn in class, on Monday"]),
    "size": lambda g: (["%d %d" % size(g)], []),
    "size-turned": lambda g: (["%d,%d" % size(g)[::-1]], []),
    "size-times": lambda g: (["%dx%d" % size(g)], []),
    "size-lines": lambda g: ([*map(str, size(g))], []),
    "height": lambda g: ([str(len(g))], []),
    "contest": lambda g: (["%d %d" % size(g), "1 1", "%d %d" % size(g)], []),
    "contest-below": lambda g: (["%d %d" % size(g)], ["1 1", "2 2"]),
}


def line_maze(grid, post, across, upright, room=3):
    """For a grid of odd size whose posts are walls."""
    def draw(cell, x, y):
        if x % 2 == 0:
            return post if y % 2 == 0 else upright if cell == "#" else " "
        return across * room if cell == "#" else cell.replace(".", " ").center(room)
    return ["".join(draw(cell, x, y) for x, cell in enumerate(row)).rstrip()
            for y, row in enumerate(grid)]


def box_maze(grid, room):
    def is_wall(x, y):
        return 0 <= y < len(grid) and 0 <= x < len(grid[0]) and grid[y][x] == "#"

    def draw(cell, x, y):
        if x % 2 == 0 and y % 2 == 0:
            arms = (is_wall(x, y - 1), is_wall(x + 1, y), is_wall(x, y + 1), is_wall(x - 1, y))
            return " ╵╶└╷│┌├╴┘─┴┐┤┬┼"[sum(arm << bit for bit, arm in enumerate(arms))]
        if x % 2 == 0:
            return "│" if cell == "#" else " "
        return "─" * room if cell == "#" else cell.replace(".", " ").center(room)
    return ["".join(draw(cell, x, y) for x, cell in enumerate(row)) for y, row in enumerate(grid)]


# For a maze of rooms inside an outer wall.
WALLED = {
    "spaces": lambda g: ([row.rstrip() for row in drawn(g, "#", " ")], []),
    "star-walls": lambda g: (drawn(g, "*", " "), ["--walls", "*"]),
    "one-walls": lambda g: (drawn(g, "1", " "), []),
    "zero-walls": lambda g: (drawn(g, "0", " "), ["--walls", "0"]),
    "letter-walls": lambda g: (drawn(g, "W", " "), ["--walls", "W"]),
    "indented-spaces": lambda g: (["  " + row for row in drawn(g, "#", " ")], []),
    "gaps-and-spaces": lambda g: (drawn(g, "#", " ", " "), []),
    "gaps-and-ones": lambda g: (drawn(g, "1", " ", " "), []),
    "empty-fields": lambda g: (drawn(g, "X", "", ","), []),
    "plus-minus": lambda g: (line_maze(g, "+", "-", "|", 2), []),
    "narrow": lambda g: (line_maze(g, "+", "-", "|", 1), []),
    "micromouse": lambda g: (line_maze(g, "o", "-", "|"), []),
    "boxes": lambda g: (box_maze(g, 3), []),
}
