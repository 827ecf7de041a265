app_sources += files(
  'podium-consent-dialog.c',
  'podium-download-dialog.c',
  'podium-external-editor.c',
  'podium-import-dialog.c',
  'podium-slurm-dialog.c',
  'podium-status-bar.c',
  'podium-table-export-dialog.c',
)
