test_programs += [
  'formats/benchmarks',
  'formats/cases',
  'formats/instances',
  'formats/solutions',
  'formats/walk',
]

test('limits', python,
  args: files('test_limits.py'),
  depends: podium_cli,
  suite: 'formats',
  env: test_environment,
  protocol: 'tap',
  timeout: 600,
)

# tests/fuzz/run links these with libFuzzer. Building them here keeps them up to date.
foreach target : ['instances', 'solutions', 'results']
  static_library('fuzz-' + target, '../fuzz/fuzz-' + target + '.c', dependencies: podium_dependency)
endforeach
