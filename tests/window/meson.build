# Each test_NAME.py drives the real window on a display of its own.
window_tests = []

foreach name : window_tests
  test(name, find_program('/usr/bin/python3'),
    args: files('test_' + name + '.py'),
    depends: podium,
    suite: 'window',
    env: test_environment,
    protocol: 'tap',
    is_parallel: false,
    timeout: 1200,
  )
endforeach
