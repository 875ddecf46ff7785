ui_sources += files(
  'logout.c',
  'settings.c',
  'shortcuts.c',
  'workspace.c',
)
