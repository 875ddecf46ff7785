model_sources = files(
  'document/document.c',
  'document/draft.c',
  'document/history.c',
  'document/lessons.c',
  'document/names.c',
  'document/recovery.c',
  'document/saving.c',
  'editing/editor.c',
  'editing/filler.c',
  'editing/piece-text.c',
  'editing/selection.c',
  'editing/stroke.c',
  'explain/pseudocode.c',
  'explain/tutor.c',
  'import/excerpt.c',
  'import/import.c',
  'import/preview.c',
  'playback/checker.c',
  'playback/comparison.c',
  'playback/frontier-list.c',
  'playback/playback.c',
  'playback/practice.c',
  'playback/status.c',
  'support/counted-list.c',
  'support/jobs.c',
)

lesson_resources = gnome.compile_resources('lesson-resources',
  '../../data/lessons/lessons.gresource.xml',
  source_dir: '../../data/lessons',
  c_name: 'gw_lessons',
)

model_dep = declare_dependency(
  link_with: static_library('model', model_sources, lesson_resources, dependencies: formats_dep),
  dependencies: formats_dep,
)
