test_programs += [
  'ops/download',
]

foreach name : ['commands', 'slurm']
  test(name, python,
    args: files('test_' + name + '.py'),
    depends: podium_cli,
    suite: 'ops',
    env: test_environment,
    protocol: 'tap',
    timeout: 1200,
  )
endforeach
