test_programs += [
  'exchange/aslib',
  'exchange/csv',
  'exchange/export',
]
