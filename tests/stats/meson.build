test_programs += [
  'stats/stats',
]
