ui_sources += files(
  'excerpt-view.c',
  'import-dialog.c',
  'import-notices.c',
  'import-questions.c',
  'part-controls.c',
  'picture-controls.c',
  'sheet-painter.c',
  'symbol-list.c',
)
