formats_sources = files(
  'atomic-file.c',
  'file-bytes.c',
  'gridwave-format.c',
  'io-error.c',
  'map-file.c',
  'map-writers.c',
  'marker.c',
  'maze-format.c',
  'moving-ai-format.c',
  'scenario-file.c',
  'text.c',
  'trace-csv.c',
  'writer.c',
)

formats_dep = declare_dependency(
  link_with: static_library('formats', formats_sources, dependencies: [core_dep, gio_unix_dep]),
  dependencies: [core_dep, gio_dep],
)
