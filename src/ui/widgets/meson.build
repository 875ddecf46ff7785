ui_sources += files(
  'each-frame.c',
  'map-thumbnail.c',
  'number-row.c',
  'pair-layout.c',
  'theme.c',
)
