support_dep = declare_dependency(
  link_with: static_library('test-support', 'drawn-map.c', 'read-map.c', 'scratch-folder.c',
    include_directories: include_directories('..'),
    dependencies: formats_dep,
  ),
  include_directories: include_directories('..'),
  dependencies: formats_dep,
)
