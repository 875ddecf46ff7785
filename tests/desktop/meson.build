foreach name : ['keyboard', 'mishaps', 'other_programs', 'pointer']
  test(name, system_python,
    args: ['-B', files('test_@0@.py'.format(name)), '--program', gridwave],
    suite: 'desktop',
    protocol: 'tap',
    env: test_env,
    timeout: 300,
  )
endforeach
