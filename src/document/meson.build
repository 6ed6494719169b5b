document_sources = files(
  'cell.c',
  'check-fields.c',
  'check-loops.c',
  'check-meaning.c',
  'check-tasks.c',
  'compile.c',
  'curve.c',
  'defaults.c',
  'document.c',
  'draft.c',
  'edits.c',
  'history.c',
  'keys.c',
  'limits.c',
  'names.c',
  'node-wording.c',
  'problems.c',
  'references.c',
  'row.c',
  'schema.c',
  'starter.c',
  'value.c',
  'wording.c',
)

document_dependencies = [engine, glib]
document = declare_dependency(
  link_with: static_library('mw-document', document_sources, dependencies: document_dependencies),
  dependencies: document_dependencies,
)
