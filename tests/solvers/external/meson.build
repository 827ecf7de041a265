test('external',
  executable('test-solvers-external', 'test-external.c', dependencies: test_dependency),
  suite: 'solvers',
  env: test_environment,
  protocol: 'tap',
  timeout: 300,
)
