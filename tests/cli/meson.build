test('cli',
  executable('test-cli', 'test-cli.c', dependencies: gio_dep, include_directories: src_include),
  args: gridwave_cli,
  protocol: 'tap',
  env: test_env,
  suite: 'cli',
)

render_env = test_env
render_env.prepend('PYTHONPATH', meson.project_source_root() / 'tests' / 'project')

# Debian's Pillow is for the system's Python.
test('render-command', find_program('/usr/bin/python3', 'python3'),
  args: ['-B', files('test_render.py'), gridwave_cli],
  protocol: 'tap',
  env: render_env,
  suite: 'cli',
  timeout: 300,
)

test('cli-pictures', find_program('/usr/bin/python3', 'python3'),
  args: ['-B', files('test_pictures.py'), gridwave_cli],
  protocol: 'tap',
  env: render_env,
  suite: 'cli',
  timeout: 300,
)

test('cli-making',
  executable('test-making', 'test-making.c', dependencies: gio_dep),
  args: gridwave_cli,
  protocol: 'tap',
  env: test_env,
  suite: 'cli',
)

test('cli-importing', find_program('python3'),
  args: ['-B', files('test_importing.py'), gridwave_cli],
  protocol: 'tap',
  env: test_env,
  suite: 'cli',
  timeout: 300,
)

test('cli-strain', find_program('python3'),
  args: ['-B', files('test_strain.py'), gridwave_cli],
  protocol: 'tap',
  env: test_env,
  suite: 'cli',
  timeout: 300,
)

test('cli-tiled', find_program('python3'),
  args: ['-B', files('test_tiled.py'), gridwave_cli],
  protocol: 'tap',
  env: test_env,
  suite: 'cli',
  timeout: 300,
)
