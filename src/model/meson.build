model_sources = files(
  'comparison.c',
  'counted-list.c',
  'document.c',
  'draft.c',
  'excerpt.c',
  'frontier-list.c',
  'history.c',
  'import.c',
  'jobs.c',
  'lane.c',
  'lessons.c',
  'names.c',
  'narration.c',
  'playback.c',
  'practice.c',
  'preview.c',
  'pseudocode.c',
  'recovery.c',
  'rule-edits.c',
  'saving.c',
  'status.c',
  'stroke.c',
  'tutor.c',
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
