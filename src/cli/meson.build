# 'run' builds podium-command-run.c and offers its podium_command_run, in this order.
commands = [
  'info',
  'check',
  'recommend',
  'solve',
  'run',
  'report',
  'evaluate',
  'import',
  'export',
  'merge',
  'generate',
  'download',
  'list',
  'task',
]

cli_sources = files('main.c', 'podium-cli.c', 'podium-monitor.c')
command_entries = []
foreach command : commands
  cli_sources += files('podium-command-' + command + '.c')
  command_entries += 'X (@0@)'.format(command)
endforeach
configure_file(output: 'podium-commands.h',
  configuration: {'PODIUM_COMMANDS(X)': ' '.join(command_entries)},
)

podium_cli = executable('podium-cli', cli_sources,
  dependencies: [podium_dependency, dependency('json-glib-1.0')],
  install: true,
)
