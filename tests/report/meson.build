test_programs += [
  'report/export',
  'report/pictures',
  'report/tables',
  'report/views',
]
