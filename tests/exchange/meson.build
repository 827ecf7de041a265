test_programs += [
  'exchange/aslib',
]
