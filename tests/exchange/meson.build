test_programs += [
  'exchange/aslib',
  'exchange/csv',
  'exchange/export',
]

# Compiled to keep it current; its first lines say how to fuzz with it.
static_library('fuzz-results', 'fuzz-results.c', dependencies: podium_dependency)
