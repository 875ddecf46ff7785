formats_sources = files(
  'atomic-file.c',
  'choices.c',
  'file-access.c',
  'file-bytes.c',
  'file-identity.c',
  'foreign-format.c',
  'gridwave-format.c',
  'io-error.c',
  'legend-notices.c',
  'legend-syntax.c',
  'legend.c',
  'losses.c',
  'map-file.c',
  'map-rows.c',
  'map-writers.c',
  'marker.c',
  'maze-writer.c',
  'moving-ai-format.c',
  'moving-ai-writer.c',
  'question.c',
  'reading.c',
  'scenario-file.c',
  'scenario-fit.c',
  'sheet-builder.c',
  'sheet.c',
  'symbol.c',
  'table-writer.c',
  'text.c',
  'trace-csv.c',
  'writer.c',
)
subdir('picture')
subdir('text')
subdir('tiled')

formats_dep = declare_dependency(
  link_with: static_library('formats', formats_sources,
    dependencies: [core_dep, gio_unix_dep, pixbuf_dep, json_dep],
  ),
  dependencies: [core_dep, gio_dep],
)
