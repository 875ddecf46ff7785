ui_sources += files(
  'comparison-table.c',
  'cost-button.c',
  'job-bar.c',
  'note-bar.c',
  'practice-bar.c',
  'query-panel.c',
  'speed-button.c',
  'status-line.c',
  'timeline.c',
)
