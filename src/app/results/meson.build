app_sources += files(
  'podium-figure-view.c',
)
