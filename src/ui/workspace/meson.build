ui_sources += files(
  'logout.c',
  'settings.c',
  'shortcuts.c',
  'view.c',
  'workspace.c',
)
