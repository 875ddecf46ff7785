ui_sources += files(
  'comparison-table.c',
  'cost-button.c',
  'job-bar.c',
  'lazy-menu.c',
  'note-bar.c',
  'practice-bar.c',
  'query-panel.c',
  'status-line.c',
  'timeline.c',
)
