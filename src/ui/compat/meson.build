ui_sources += files(
  'accessible.c',
  'dialogs.c',
  'file-lists.c',
  'lazy-menu.c',
  'toast-guard.c',
)
