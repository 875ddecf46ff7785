ui_sources += files(
  'application.c',
  'label-actions.c',
  'map-actions.c',
  'recovery-offer.c',
  'window.c',
)
