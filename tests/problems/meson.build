test_programs += [
  'problems/features',
  'problems/generators',
]
