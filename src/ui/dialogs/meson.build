ui_sources += files(
  'new-map-dialog.c',
  'note-dialog.c',
  'resize-dialog.c',
)
