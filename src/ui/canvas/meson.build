ui_sources += files(
  'canvas-keys.c',
  'canvas-menu.c',
  'canvas-pointer.c',
  'canvas.c',
  'cell-caption.c',
  'cell-values.c',
  'lanes-view.c',
)
