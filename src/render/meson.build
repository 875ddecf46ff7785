render_sources = files(
  'blocks.c',
  'cell-shapes.c',
  'cells.c',
  'costs.c',
  'glyphs.c',
  'jumps.c',
  'labels.c',
  'lettering.c',
  'markers.c',
  'overlay.c',
  'overview.c',
  'painter.c',
  'palette.c',
  'path-index.c',
  'path-line.c',
  'path-raster.c',
  'rulers.c',
  'stamps.c',
  'viewport.c',
)

render_dep = declare_dependency(
  link_with: static_library('render', render_sources,
    dependencies: [core_dep, cairo_dep, pango_dep],
  ),
  dependencies: [core_dep, cairo_dep, pango_dep],
)
