ui_sources += files(
  'accessible.c',
  'application.c',
  'dialogs.c',
  'file-lists.c',
  'recent-maps.c',
  'widgets.c',
)
