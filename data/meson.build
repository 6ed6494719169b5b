
desktop_file = i18n.merge_file(
  input: application_id + '.desktop.in',
  output: application_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'applications',
)

i18n.merge_file(
  input: application_id + '.metainfo.xml.in',
  output: application_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'metainfo',
)

install_data(application_id + '.mime.xml', rename: application_id + '.xml',
             install_dir: get_option('datadir') / 'mime/packages')

sound_resources = gnome.compile_resources('sound-resources', 'sounds/sounds.gresource.xml',
                                          source_dir: 'sounds', c_name: 'mw_sounds')

# Compiled here too, so that GSETTINGS_SCHEMA_DIR can point at this folder of the build.
schema = files(application_id + '.gschema.xml')
compiled_schema = gnome.compile_schemas(build_by_default: true, depend_files: schema)
install_data(schema, install_dir: get_option('datadir') / 'glib-2.0/schemas')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
