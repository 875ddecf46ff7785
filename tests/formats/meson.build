foreach name : ['cell-lists', 'reading', 'saving', 'scenarios', 'writers']
  test('formats-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name),
      dependencies: support_dep,
      link_args: name == 'saving' ? ['-Wl,--wrap=g_file_is_native'] : [],
    ),
    protocol: 'tap',
    env: test_env,
    suite: 'formats',
  )
endforeach
