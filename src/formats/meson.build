formats_sources = files(
  'error.c',
  'examples.c',
  'file.c',
  'json/parse.c',
  'json/printer.c',
  'json/read.c',
  'json/write.c',
  'level/import-things.c',
  'level/import-walls.c',
  'level/import.c',
  'level/ldtk-layer.c',
  'level/ldtk.c',
  'level/level-file.c',
  'level/level-set.c',
  'level/level.c',
  'level/members.c',
  'level/outline.c',
  'level/recall.c',
  'level/report.c',
  'level/tiled/assets.c',
  'level/tiled/ids.c',
  'level/tiled/map.c',
  'level/tiled/object-layer.c',
  'level/tiled/shape.c',
  'level/tiled/tile-layer.c',
  'level/tiled/tileset.c',
  'level/tiled/tree.c',
  'level/tiled/xml.c',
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

formats_dependencies = [document, gio, json_c, sqlite, zstd]
formats = declare_dependency(
  link_with: static_library('mw-formats', formats_sources, dependencies: formats_dependencies),
  dependencies: formats_dependencies,
)
