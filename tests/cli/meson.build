foreach name : ['instances', 'layers', 'manual', 'studies']
  test(name, python,
    args: files('test_' + name + '.py'),
    depends: podium_cli,
    suite: 'cli',
    env: test_environment,
    protocol: 'tap',
    timeout: 1200,
  )
endforeach
