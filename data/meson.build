
desktop_file = i18n.merge_file(
  input: application_id + '.desktop.in',
  output: application_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'applications',
)

metainfo_file = i18n.merge_file(
  input: application_id + '.metainfo.xml.in',
  output: application_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'metainfo',
)

mime_file = i18n.merge_file(
  input: application_id + '.mime.xml.in',
  output: application_id + '.xml',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'mime/packages',
)

install_man('man/mindwright.1', 'man/mindwright-cli.1')

# Bash and fish look for a file with the name of the program.
install_data('completions/mindwright.zsh', rename: '_mindwright',
             install_dir: get_option('datadir') / 'zsh/site-functions')
foreach program : ['mindwright', 'mindwright-cli']
  install_data('completions/mindwright.bash', rename: program,
               install_dir: get_option('datadir') / 'bash-completion/completions')
  install_data('completions' / program + '.fish',
               install_dir: get_option('datadir') / 'fish/vendor_completions.d')
endforeach

sound_resources = gnome.compile_resources('sound-resources', 'sounds/sounds.gresource.xml',
                                          source_dir: 'sounds', c_name: 'mw_sounds')

manual_resources = gnome.compile_resources('manual-resources', 'manual.gresource.xml',
                                           source_dir: '..', c_name: 'mw_manual')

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
