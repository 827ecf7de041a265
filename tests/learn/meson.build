test_programs += [
  'learn/learners',
]
