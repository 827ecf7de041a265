app_sources += files(
  'podium-advice-box.c',
  'podium-instance-page-check.c',
  'podium-instance-page-solve.c',
  'podium-instance-page.c',
  'podium-instance-view.c',
  'podium-solution-export.c',
  'podium-solve-settings.c',
  'podium-solving.c',
)
app_resources += [
  'instance/podium-instance-page.ui',
  'instance/podium-instance-view.ui',
]
