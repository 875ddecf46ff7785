ui_sources += files(
  'frontier-view.c',
  'inspector-section.c',
  'inspector.c',
)
