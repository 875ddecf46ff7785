ui_sources += files(
  'export-dialog.c',
  'export-request.c',
  'exporter.c',
)
