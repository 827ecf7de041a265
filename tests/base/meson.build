test_programs += [
  'base/component',
]
