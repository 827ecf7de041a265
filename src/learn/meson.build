podium_sources += files(
  'podium-cart.c',
  'podium-projection.c',
  'podium-ridge.c',
  'podium-cuts.c',
  'podium-layouts.c',
  'podium-leaves.c',
  'podium-matrix.c',
  'podium-nearest.c',
  'podium-network.c',
  'podium-perceptron.c',
  'podium-svm.c',
  'podium-trees.c',
)
podium_dependencies += [
  cc.find_library('lbfgs', has_headers: 'lbfgs.h'),
  cc.find_library('svm', has_headers: 'libsvm/svm.h'),
]
