drawing_sources = files(
  'decision-map.c',
  'hatching.c',
  'relations-graph.c',
  'relations-matrix.c',
  'relations.c',
  'scene-agents.c',
  'scene-backdrop.c',
  'scene-boards.c',
  'scene-cache.c',
  'scene-effects.c',
  'scene-exposure.c',
  'scene-ground.c',
  'scene-painter.c',
  'scene-palette.c',
  'scene-ring.c',
  'scene-unseen.c',
  'scene-uses.c',
  'scene-view.c',
  'scene-walls.c',
  'scene.c',
  'curve-axis.c',
  'curve-plot.c',
)

drawing_dependencies = [lab, pangocairo]
drawing = declare_dependency(
  link_with: static_library('mw-drawing', drawing_sources, dependencies: drawing_dependencies),
  dependencies: drawing_dependencies,
)
