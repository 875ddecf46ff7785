ui_sources += files(
  'application.c',
  'recovery-offer.c',
  'shortcuts.c',
  'window-actions.c',
  'window.c',
)
