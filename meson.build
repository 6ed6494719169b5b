project('mindwright', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  cc.get_supported_arguments(
    '-ffp-contract=off',  # a fused multiply-add would change results between processors
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    '-Wno-unused-parameter',  # callbacks have fixed signatures
  ),
  language: 'c',
)

libm = cc.find_library('m', required: false)
source_root = include_directories('src')

subdir('src/engine')
if get_option('tests') and not meson.is_subproject()
  subdir('tests/portable')
endif

# A game that has this as a subproject wants only the engine.
if get_option('editor') and not meson.is_subproject()
  application_id = 'org.mindwright.Editor'
  gnome = import('gnome')
  i18n = import('i18n')

  subdir('src')
  subdir('data')
  subdir('icons')
  subdir('ui')
  foreach layer : ['document', 'formats', 'lab', 'drawing', 'cli', 'editor']
    subdir('src' / layer)
  endforeach
  subdir('po')
  if get_option('tests')
    subdir('tests')
  endif
endif
