podium_sources += files(
  'podium-ranks.c',
  'podium-significance.c',
  'podium-summary.c',
)
