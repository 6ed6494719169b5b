# What the layers above the engine may stand on, each pinned to the oldest version supported.

config = configuration_data()
config.set_quoted('MW_APPLICATION_ID', application_id)
config.set_quoted('MW_VERSION', meson.project_version())
config.set_quoted('MW_LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
configure_file(output: 'config.h', configuration: config)

glib = declare_dependency(
  dependencies: [dependency('gobject-2.0', version: '>= 2.74', include_type: 'system'), libm],
  include_directories: source_root,
  compile_args: [
    '-D_POSIX_C_SOURCE=200809L',
    '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
    '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  ],
)
gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
gmodule = dependency('gmodule-no-export-2.0', version: '>= 2.74', include_type: 'system')
json_c = dependency('json-c', version: '>= 0.16', include_type: 'system')
zstd = dependency('libzstd', version: '>= 1.5', include_type: 'system')
sqlite = dependency('sqlite3', version: '>= 3.40', include_type: 'system')
md4c = dependency('md4c', version: '>= 0.4.8', include_type: 'system')
pangocairo = dependency('pangocairo', include_type: 'system')
adwaita = declare_dependency(
  dependencies: [
    dependency('gtk4', version: '>= 4.8', include_type: 'system'),
    dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
  ],
  compile_args: [
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
    '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
    '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
    '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  ],
)
