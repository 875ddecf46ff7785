# Debian's pyatspi is for the system's Python, which need not be the first on the path.
system_python = find_program('/usr/bin/python3', 'python3')

foreach name : ['keyboard', 'mishaps', 'other_programs', 'pointer']
  test(name, system_python,
    args: ['-B', files('test_@0@.py'.format(name)), '--program', gridwave],
    suite: 'desktop',
    protocol: 'tap',
    env: test_env,
    timeout: 300,
  )
endforeach
