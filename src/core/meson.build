core_sources = files(
  'algorithm.c',
  'astar.c',
  'bfs.c',
  'cost.c',
  'error.c',
  'grid.c',
  'map.c',
  'markers.c',
  'memory.c',
  'moves.c',
  'path.c',
  'priority-queue.c',
  'result.c',
  'rules.c',
  'run.c',
  'search.c',
  'side.c',
  'trace.c',
)

core_dep = declare_dependency(
  link_with: static_library('core', core_sources,
    include_directories: src_include,
    dependencies: [glib_dep, math_dep],
  ),
  include_directories: src_include,
  dependencies: [glib_dep, math_dep],
)
