podium_sources += files(
  'podium-analysis.c',
  'podium-evaluation.c',
  'podium-judge.c',
  'podium-lesson.c',
  'podium-missing.c',
  'podium-pool.c',
  'podium-recommendation.c',
  'podium-scenario.c',
  'podium-selector.c',
  'podium-split.c',
  'podium-summarise.c',
  'podium-trials.c',
  'podium-variant.c',
)

selectors += [
  'selection/selectors/knn-selector',
]
