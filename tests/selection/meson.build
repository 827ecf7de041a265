test_programs += [
  'selection/analysis',
  'selection/missing',
  'selection/selectors',
]
