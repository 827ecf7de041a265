# Each test_NAME.py drives the real window on a display of its own.
window_tests = ['instance', 'ops', 'results', 'study']

foreach name : window_tests
  test(name, python,
    args: files('test_' + name + '.py'),
    depends: [podium, podium_cli],
    suite: 'window',
    env: test_environment,
    protocol: 'tap',
    is_parallel: false,
    timeout: 1200,
  )
endforeach
