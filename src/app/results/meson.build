app_sources += files(
  'podium-export-dialog.c',
  'podium-figure-view.c',
  'podium-results-page.c',
  'podium-solutions-dialog.c',
  'podium-table-view-drawing.c',
  'podium-table-view.c',
)
app_resources += [
  'results/podium-export-dialog.ui',
  'results/podium-results-page.ui',
  'results/podium-solutions-dialog.ui',
]
