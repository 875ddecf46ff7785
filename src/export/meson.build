export_sources = files(
  'animation.c',
  'colour-table.c',
  'composer.c',
  'gif-writer.c',
  'layout.c',
  'pages.c',
  'picture-format.c',
  'still.c',
  'worksheet.c',
)

export_dep = declare_dependency(
  link_with: static_library('export', export_sources,
    dependencies: [formats_dep, render_dep, gif_dep],
  ),
  dependencies: [formats_dep, render_dep],
)
