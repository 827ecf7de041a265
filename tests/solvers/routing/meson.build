foreach name : ['moves', 'solvers']
  test('routing-' + name,
    executable('test-' + name, 'test-' + name + '.c', 'podium-test-routing.c',
      dependencies: test_dependency,
    ),
    suite: 'solvers',
    env: test_environment,
    protocol: 'tap',
    timeout: 600,
  )
endforeach
