model_sources = files(
  'comparison.c',
  'document.c',
  'history.c',
  'lane.c',
  'playback.c',
  'practice.c',
  'rule-edits.c',
  'status.c',
  'storage.c',
  'stroke.c',
  'tutor.c',
)

model_dep = declare_dependency(
  link_with: static_library('model', model_sources, dependencies: formats_dep),
  dependencies: formats_dep,
)
