ui_sources += files(
  'application.c',
  'recovery-offer.c',
  'window-actions.c',
  'window.c',
)
