test_programs += [
  'ops/download',
]
