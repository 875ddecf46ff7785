ui_sources += files(
  'order-editor.c',
  'rules-bar.c',
  'rules-popover.c',
)
