document_sources = files(
)

document_dependencies = [engine, glib]
document = declare_dependency(
  link_with: static_library('mw-document', document_sources, dependencies: document_dependencies),
  dependencies: document_dependencies,
)
