base_sources = files(
  'error.c',
  'memory.c',
  'program.c',
  'wording.c',
)

base_dep = declare_dependency(
  link_with: static_library('base', base_sources,
    include_directories: src_include,
    dependencies: gio_dep,
  ),
  include_directories: src_include,
  dependencies: gio_dep,
)
