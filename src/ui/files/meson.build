ui_sources += files(
  'file-names.c',
  'open-menu.c',
  'opener.c',
  'recent-files.c',
  'saver.c',
  'transfer.c',
)
