formats_sources = files(
)

formats_dependencies = [document, gio, json_c, sqlite]
formats = declare_dependency(
  link_with: static_library('mw-formats', formats_sources, dependencies: formats_dependencies),
  dependencies: formats_dependencies,
)
