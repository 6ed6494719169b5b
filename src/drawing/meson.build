drawing_sources = files(
)

drawing_dependencies = [lab, pangocairo]
drawing = declare_dependency(
  link_with: static_library('mw-drawing', drawing_sources, dependencies: drawing_dependencies),
  dependencies: drawing_dependencies,
)
