test('cli',
  executable('test-cli', 'test-cli.c', dependencies: gio_dep, include_directories: src_include),
  args: gridwave_cli,
  protocol: 'tap',
  env: test_env,
  suite: 'cli',
)
