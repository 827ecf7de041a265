app_sources += files(
  'podium-instance-view.c',
)
app_resources += [
  'instance/podium-instance-view.ui',
]
