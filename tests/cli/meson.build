foreach name, program : {'cli': 'test-cli', 'cli-making': 'test-making'}
  test(name,
    executable(program, program + '.c', dependencies: support_dep),
    args: gridwave_cli,
    protocol: 'tap',
    env: test_env,
    suite: 'cli',
  )
endforeach

foreach name : ['render', 'tiled', 'importing', 'strain', 'pictures', 'course_rules', 'check',
                'classroom', 'game_maps']
  test('cli-' + name, system_python,
    args: ['-B', files('test_@0@.py'.format(name)), gridwave_cli],
    protocol: 'tap',
    env: python_env,
    suite: 'cli',
    timeout: 300,
  )
endforeach
