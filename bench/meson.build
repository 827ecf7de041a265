executable('bench-perceptron', 'perceptron.c', dependencies: podium_dependency)
