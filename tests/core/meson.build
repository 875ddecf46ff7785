reference_search = static_library('reference-search',
  'random-case.c', 'reference.c', 'reference-search.c',
  dependencies: support_dep,
)

foreach name : [
  'cases', 'check', 'cost', 'generators', 'grid', 'history', 'log', 'map', 'regions',
  'rules', 'run', 'search',
]
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name),
      link_with: reference_search,
      dependencies: support_dep,
    ),
    suite: 'core',
    protocol: 'tap',
    env: test_env,
  )
endforeach
