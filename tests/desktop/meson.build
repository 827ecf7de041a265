foreach name : ['shell', 'translations'] + (get_option('gtk') ? ['desktop'] : [])
  test(name, python,
    args: files('test_' + name + '.py'),
    depends: [podium_cli, catalogues, desktop_targets],
    suite: 'desktop',
    env: test_environment,
    protocol: 'tap',
    timeout: 600,
  )
endforeach
