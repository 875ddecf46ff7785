test('fuzz-samples',
  executable('test-samples', 'test-samples.c', 'target.c', dependencies: support_dep),
  suite: 'formats',
  protocol: 'tap',
  env: test_env,
)

# Only tests/fuzz/run can link this, with Clang.
executable('fuzzer', 'fuzzer.c', 'target.c',
  dependencies: support_dep,
  link_args: '-fsanitize=fuzzer',
  build_by_default: false,
)
