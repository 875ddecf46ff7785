executable('time-search', 'time-search.c', 'bare-bfs.c', 'workload.c', dependencies: support_dep)

executable(
  'time-map-tasks',
  'time-map-tasks.c',
  'bare-bfs.c',
  'workload.c',
  dependencies: support_dep,
)

executable('time-window', 'frame-meter.c', 'time-window.c', dependencies: ui_dep)
