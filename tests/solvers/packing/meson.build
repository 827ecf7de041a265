foreach name : ['fit', 'search']
  test('packing-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: test_dependency),
    suite: 'solvers',
    env: test_environment,
    protocol: 'tap',
    timeout: 600,
  )
endforeach
