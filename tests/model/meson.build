foreach name : [
  'document', 'draft', 'import', 'narration', 'playback', 'practice', 'resize', 'rule-edits',
  'saving',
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

careless_dep = declare_dependency(
  link_with: static_library('careless', 'careless.c',
    link_with: reference_search,
    dependencies: [model_dep, support_dep],
  ),
  dependencies: support_dep,
)

test('careless',
  executable('test-careless', 'test-careless.c', dependencies: [careless_dep, model_dep]),
  suite: 'model',
  protocol: 'tap',
  env: test_env,
)
