"""Seeded programs as students write them, with floating point and Python's own containers.

Nothing here comes from Gridwave. A cell is (row, column).
"""

import heapq
import itertools
import math
from collections import deque

STRAIGHT = [(-1, 0), (1, 0), (0, -1), (0, 1)]
DIAGONAL = [(-1, -1), (-1, 1), (1, -1), (1, 1)]
BY_COST = ["dijkstra", "astar"]
EVERY_SEARCH = ["bfs", "dfs", "greedy", *BY_COST]
MISTAKES = {
    "stack-for-queue": ["bfs"], "queue-for-stack": ["dfs"], "no-update": BY_COST,
    "ignores-terrain": BY_COST, "diagonal-costs-one": BY_COST, "stops-early": BY_COST,
    "ignores-g": ["astar"], "ignores-h": ["astar"], "manhattan-with-diagonals": ["astar"],
    "squared-distance": ["astar"], "cuts-corners": EVERY_SEARCH, "skips-edge": EVERY_SEARCH,
    "missing-direction": EVERY_SEARCH,
}
NEED_DIAGONALS = {"no-update", "diagonal-costs-one", "manhattan-with-diagonals", "cuts-corners"}


class Student:
    """One random map, and one random way to search it."""

    def __init__(self, random, mistake=None, largest=14, **habits):
        self.random, self.mistake = random, mistake
        self.algorithm = random.choice(MISTAKES.get(mistake, EVERY_SEARCH))
        self.diagonals = "both-open" if mistake in NEED_DIAGONALS else random.choice(
            ["never", "never", "both-open", "one-open", "always"])
        self.make_map(largest)

        self.directions = STRAIGHT + (DIAGONAL if self.diagonals != "never" else [])
        random.shuffle(self.directions)
        if mistake == "missing-direction":
            self.directions.pop()
        self.shuffles = random.random() < 0.15
        self.root = random.choice([math.sqrt(2), math.sqrt(2), 1.4, 1.41, 1.414, 1.4142])
        self.heuristic = random.choice(
            ["octile", "euclidean", "chebyshev"] + 3 * ["manhattan"] * (self.diagonals == "never"))
        self.corners = self.diagonals
        if mistake == "cuts-corners":
            self.corners = random.choice(["one-open", "always"])
        self.tests_offers = mistake == "stops-early" or (
            self.algorithm not in BY_COST and random.random() < 0.3)
        self.prints_end = random.random() < 0.7
        self.prints_repeats = random.random() < 0.5
        self.has_closed_set = random.random() < 0.6
        vars(self).update(habits)
        self.printed, self.parents = [], {self.start: None}
        self.search()

    def make_map(self, largest):
        random = self.random
        height, width = random.randint(3, largest), random.randint(3, largest)
        walls = random.choice([0, 0.1, 0.2, 0.3])
        terrain = 0.4 if self.mistake == "ignores-terrain" else random.choice([0, 0, 0.3])
        self.grid = [["#" if random.random() < walls else
                      random.choice("2359") if random.random() < terrain else "."
                      for _ in range(width)] for _ in range(height)]
        cells = list(itertools.product(range(height), range(width)))
        self.start, self.end = random.sample(cells, 2)
        for row, column in self.start, self.end:
            self.grid[row][column] = "."

    def map_file(self):
        (start_y, start_x), (end_y, end_x) = self.start, self.end
        rows = "\n".join("".join(row) for row in self.grid)
        return (f"[Gridwave]\nversion=1\nstart={start_x},{start_y}\nend={end_x},{end_y}\n[Rules]\n"
                f"algorithm={self.algorithm}\ndiagonals={self.diagonals}\n[Grid]\n{rows}\n")

    def is_open(self, row, column):
        return (0 <= row < len(self.grid) and 0 <= column < len(self.grid[0])
                and self.grid[row][column] != "#")

    def neighbours(self, cell):
        needed = {"both-open": 2, "one-open": 1}.get(self.corners, 0)
        if self.shuffles:
            self.random.shuffle(self.directions)
        for down, across in list(self.directions):
            row, column = cell[0] + down, cell[1] + across
            if self.mistake == "skips-edge" and not (row > 0 and column > 0):
                continue
            beside = self.is_open(row, cell[1]) + self.is_open(cell[0], column)
            if self.is_open(row, column) and beside >= needed:
                yield row, column

    def cost(self, a, b):
        symbol = self.grid[b[0]][b[1]]
        terrain = 1 if symbol == "." or self.mistake == "ignores-terrain" else int(symbol)
        is_dear = a[0] != b[0] and a[1] != b[1] and self.mistake != "diagonal-costs-one"
        return terrain * (self.root if is_dear else 1)

    def h(self, cell):
        down, across = abs(cell[0] - self.end[0]), abs(cell[1] - self.end[1])
        if self.algorithm == "dijkstra" or self.mistake == "ignores-h":
            return 0
        return {"manhattan": down + across, "manhattan-with-diagonals": down + across,
                "squared-distance": down ** 2 + across ** 2,
                "euclidean": math.hypot(down, across), "chebyshev": max(down, across),
                "octile": max(down, across) + (self.root - 1) * min(down, across),
                }[self.mistake if self.mistake in ("manhattan-with-diagonals", "squared-distance")
                  else self.heuristic]

    def visit(self, cell):
        """Prints a cell that has been taken, and says whether to stop."""
        if cell != self.end or self.prints_end:
            self.printed.append(cell)
        return cell == self.end

    def stops_at_offer(self, cell):
        return self.tests_offers and cell == self.end and self.visit(cell)

    def search(self):
        uses_stack = (self.algorithm == "dfs") != (
            self.mistake in ("stack-for-queue", "queue-for-stack"))
        if self.algorithm not in ("bfs", "dfs"):
            self.search_with_heap()
        elif uses_stack and self.random.random() < 0.3:
            self.recurse(self.start, set())
        else:
            self.search_with_deque(uses_stack, marks_on_push=self.random.random() < 0.5)

    def recurse(self, cell, visited):
        visited.add(cell)
        if self.visit(cell):
            return True
        for neighbour in self.neighbours(cell):
            if neighbour not in visited:
                self.parents[neighbour] = cell
                if self.recurse(neighbour, visited):
                    return True
        return False

    def search_with_deque(self, uses_stack, marks_on_push):
        waiting, visited = deque([self.start]), set()
        while waiting:
            cell = waiting.pop() if uses_stack else waiting.popleft()
            if cell in visited:
                self.printed += [cell] * self.prints_repeats
                continue
            visited.add(cell)
            if self.visit(cell):
                return
            for neighbour in self.neighbours(cell):
                if neighbour not in (self.parents if marks_on_push else visited):
                    self.parents.setdefault(neighbour, cell)
                    waiting.append(neighbour)
                    if self.stops_at_offer(neighbour):
                        return

    def search_with_heap(self):
        counter = itertools.count()
        tie = self.random.choice([
            lambda cell: next(counter), lambda cell: -next(counter), lambda cell: cell,
            lambda cell: cell[::-1], self.h, lambda cell: -self.h(cell),
            lambda cell: self.random.random()])
        by_h = self.algorithm == "greedy" or self.mistake == "ignores-g"
        updates = not by_h and self.mistake != "no-update"
        heap, closed, g = [(0, 0, self.start, 0)], set(), {self.start: 0}
        while heap:
            _, _, cell, queued_g = heapq.heappop(heap)
            if cell in closed or queued_g > g[cell]:
                self.printed += [cell] * self.prints_repeats
                continue
            if self.has_closed_set:
                closed.add(cell)
            if self.visit(cell):
                return
            for neighbour in self.neighbours(cell):
                offered = g[cell] + self.cost(cell, neighbour)
                if neighbour not in g or (updates and neighbour not in closed
                                          and offered < g[neighbour]):
                    g[neighbour], self.parents[neighbour] = offered, cell
                    key = self.h(neighbour) + (0 if by_h else offered)
                    heapq.heappush(heap, (key, tie(neighbour), neighbour, offered))
                    if self.stops_at_offer(neighbour):
                        return

    def path(self):
        cells = [self.end] if self.end in self.parents else []
        while cells and self.parents[cells[-1]] is not None:
            cells.append(self.parents[cells[-1]])
        return cells if self.random.random() < 0.5 else cells[::-1]

    def write(self, cells):
        """The cells as text, in any coordinates and any style."""
        height = len(self.grid)
        convert = self.random.choice([
            lambda r, c: (r, c), lambda r, c: (c, r), lambda r, c: (r + 1, c + 1),
            # Counting upwards, the edge that > skips would be another one.
            lambda r, c: (c, r if self.mistake == "skips-edge" else height - 1 - r)])
        pairs = [convert(*cell) for cell in cells]
        style = self.random.choice([
            "({a}, {b})", "{a},{b}", "{a} {b}", "[{a}, {b}]", "step {n}: visiting ({a}, {b}) g=1.5",
            "list", "a1"])
        if style == "list":
            return str(pairs)
        if style == "a1":
            return "\n".join(f"{chr(ord('A') + column)}{row + 1}" for row, column in cells)
        return "\n".join(style.format(a=a, b=b, n=n) for n, (a, b) in enumerate(pairs, 1))
