test_programs += [
  'formats/benchmarks',
]
