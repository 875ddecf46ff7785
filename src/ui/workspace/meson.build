ui_sources += files(
  'logout.c',
  'settings.c',
  'view.c',
  'workspace.c',
)
