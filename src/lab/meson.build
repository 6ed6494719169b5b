lab_sources = files(
)

lab_dependencies = [document]
lab = declare_dependency(
  link_with: static_library('mw-lab', lab_sources, dependencies: lab_dependencies),
  dependencies: lab_dependencies,
)
