podium_sources += files(
  '../../problems/routing/podium-neighbours.c',
)
