test_programs += [
  'study/experiment',
  'study/runner',
  'study/store',
]
