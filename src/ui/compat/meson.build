ui_sources += files(
  'accessible.c',
  'dialogs.c',
  'file-lists.c',
  'toast-guard.c',
)
