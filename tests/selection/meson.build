test_programs += [
  'selection/analysis',
  'selection/missing',
  'selection/selectors',
]

test('evaluate', python,
  args: files('test_evaluate.py'),
  depends: podium_cli,
  suite: 'selection',
  env: test_environment,
  protocol: 'tap',
  timeout: 1200,
)
