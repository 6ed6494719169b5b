formats_sources = files(
  'error.c',
  'examples.c',
  'file.c',
  'json/parse.c',
  'json/printer.c',
  'json/read.c',
  'json/write.c',
  'level/import.c',
  'level/ldtk-layer.c',
  'level/ldtk.c',
  'level/level-file.c',
  'level/level.c',
  'level/members.c',
  'level/outline.c',
  'level/report.c',
  'project-file.c',
  'project-limits.c',
  'sqlite/connection.c',
  'sqlite/inspect.c',
  'sqlite/layout.c',
  'sqlite/read.c',
  'sqlite/write.c',
  'text.c',
)

examples_folder = meson.project_source_root() / 'data/examples'
formats_sources += gnome.compile_resources('example-files', 'examples.gresource.xml',
  source_dir: examples_folder,
  c_name: 'mw_example_files',
)
install_subdir(examples_folder, install_dir: get_option('datadir') / meson.project_name())

formats_dependencies = [document, gio, json_c, sqlite]
formats = declare_dependency(
  link_with: static_library('mw-formats', formats_sources, dependencies: formats_dependencies),
  dependencies: formats_dependencies,
)
