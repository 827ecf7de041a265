podium_sources += files(
  'packing/podium-packing-instance.c',
  'podium-feature.c',
  'podium-generator.c',
  'podium-instance.c',
  'podium-problem.c',
  'podium-solution.c',
  'routing/podium-routing-checker.c',
  'routing/podium-routing-instance.c',
)

generators += [
  'problems/routing/routing-generator',
  'problems/packing/packing-generator',
]

# The line 'routing/tsp-features' builds routing/podium-tsp-features.c and offers its
# PodiumFeatureSet, podium_tsp_features.
feature_sets = [
  'routing/routing-features',
  'routing/tsp-features',
  'routing/vrp-features',
  'routing/cvrp-features',
  'routing/cvrptw-features',
  'packing/length-features',
  'packing/distribution-features',
  'packing/order-features',
]

entries = []
foreach line : feature_sets
  podium_sources += files(fs.parent(line) / 'podium-' + fs.name(line) + '.c')
  entries += 'X (@0@)'.format(fs.name(line).underscorify())
endforeach
configure_file(
  output: 'podium-feature-sets.h',
  configuration: {'PODIUM_FEATURE_SETS(X)': ' '.join(entries)},
)
