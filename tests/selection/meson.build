test_programs += [
  'selection/analysis',
]
