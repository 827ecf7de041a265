podium_sources += files(
  'podium-analysis.c',
  'podium-evaluation.c',
  'podium-insight.c',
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
  'selection/selectors/auto-selector',
  'selection/selectors/knn-selector',
  'selection/selectors/mlp-selector',
  'selection/selectors/logistic-selector',
  'selection/selectors/svm-selector',
  'selection/selectors/tree-selector',
  'selection/selectors/forest-selector',
  'selection/selectors/pairwise-selector',
  'selection/selectors/probed-selector',
]
