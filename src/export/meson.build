export_sources = files(
  'captions.c',
  'colour-table.c',
  'composer.c',
  'gif-picture.c',
  'gif-writer.c',
  'layout.c',
  'pdf-picture.c',
  'picture-format.c',
  'picture.c',
  'png-picture.c',
  'sink.c',
  'still.c',
  'svg-picture.c',
)

export_dep = declare_dependency(
  link_with: static_library('export', export_sources,
    dependencies: [formats_dep, render_dep, gif_dep],
  ),
  dependencies: [formats_dep, render_dep],
)
