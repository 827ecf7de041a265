podium_sources += files(
  'podium-budget.c',
  'podium-component.c',
  'podium-error.c',
  'podium-init.c',
  'podium-parameter.c',
  'podium-random.c',
  'podium-text.c',
  'podium-work.c',
)
podium_dependencies += [
  dependency('gio-unix-2.0', version: '>= 2.74'),
  cc.find_library('m'),
]
