<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/gridwave/lessons">
    <file>01-rings.gridwave</file>
    <file>02-queue.gridwave</file>
    <file>03-no-path.gridwave</file>
    <file>04-cost.gridwave</file>
    <file>05-heuristic.gridwave</file>
    <file>06-greedy.gridwave</file>
    <file>07-overestimate.gridwave</file>
    <file>08-ties.gridwave</file>
    <file>09-both-ends.gridwave</file>
    <file>10-jump-points.gridwave</file>
    <file>11-nearest-exit.gridwave</file>
    <file>12-flow-field.gridwave</file>
    <file>13-wide-robot.gridwave</file>
  </gresource>
</gresources>
