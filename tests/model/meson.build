foreach name : [
  'document', 'draft', 'editor', 'import', 'narration', 'playback', 'practice', 'resize',
  'rule-edits', 'saving',
]
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [model_dep, support_dep]),
    suite: 'model',
    protocol: 'tap',
    env: test_env,
  )
endforeach

test('lessons',
  executable('test-lessons', 'test-lessons.c',
    link_with: reference_search,
    dependencies: [model_dep, support_dep],
  ),
  suite: 'model',
  protocol: 'tap',
  env: test_env,
)

test('recordings',
  executable('test-recordings', 'test-recordings.c',
    link_with: reference_search,
    dependencies: [model_dep, export_dep, support_dep],
  ),
  suite: 'model',
  protocol: 'tap',
  env: test_env,
)

random_actions_dep = declare_dependency(
  link_with: static_library('random-actions', 'random-actions.c',
    link_with: reference_search,
    dependencies: [model_dep, support_dep],
  ),
  dependencies: support_dep,
)

test('random-actions',
  executable('test-random-actions', 'test-random-actions.c', dependencies: [random_actions_dep, model_dep]),
  suite: 'model',
  protocol: 'tap',
  env: test_env,
)
