ui_sources += files(
  'action-dialog.c',
  'each-frame.c',
  'map-thumbnail.c',
  'number-row.c',
  'pair-layout.c',
  'theme.c',
)
