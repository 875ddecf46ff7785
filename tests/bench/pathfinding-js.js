// Usage: node pathfinding-js.js astar|jps MAP < QUERIES, where a query is "x y x y".
// Prints the CPU microseconds a query of PathFinding.js, then each path's length.
'use strict';
const fs = require('fs');
const PF = require('pathfinding');

const WARM_UP_MICROSECONDS = 200000;

const [algorithm, map] = process.argv.slice(2);
const lines = (file) => fs.readFileSync(file, 'utf8').trim().split(/\r?\n/);
const rows = lines(map).slice(4);
const grid = new PF.Grid(rows.map((row) => Array.from(row, (c) => ('.GS'.includes(c) ? 0 : 1))));
const queries = lines(0).map((line) => line.split(' ').map(Number));
const finder = new { astar: PF.AStarFinder, jps: PF.JumpPointFinder }[algorithm]({
  diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
  heuristic: PF.Heuristic.octile,
});

// Stands in for cloning the grid, whose garbage would be collected on the next search's time.
function reset() {
  for (const row of grid.nodes) {
    for (const node of row) {
      if (node.opened) {
        node.opened = node.closed = false;
        node.g = node.f = 0;
        if (node.h) node.h = 0;
        if (node.parent) node.parent = null;
      }
    }
  }
}

function run(query) {
  reset();
  const began = process.cpuUsage();
  const path = finder.findPath(...query, grid);
  const { user, system } = process.cpuUsage(began);
  return { time: user + system, length: path.length ? PF.Util.pathLength(path) : -1 };
}

for (let i = queries.length - 1, spent = 0; i >= 0 && spent < WARM_UP_MICROSECONDS; i--) {
  spent += run(queries[i]).time;
}
const results = queries.map(run);
console.log(results.reduce((sum, { time }) => sum + time, 0) / results.length);
console.log(results.map(({ length }) => length).join('\n'));
