editor_sources = files(
  'application.c',
  'dialogs.c',
  'drop-down.c',
  'media.c',
  'popovers.c',
  'raster.c',
  'remember.c',
  'side-buttons.c',
  'study-bar.c',
  'study.c',
  'unselect.c',
  'workspace.c',
  'wrapping.c',
)

subdir('canvas')
subdir('curve')
subdir('expect')
subdir('form')
subdir('import')
subdir('navigate')
subdir('manual')
subdir('pictures')
subdir('preview')
subdir('recipes')
subdir('relations')
subdir('runes')
subdir('society')
subdir('strategy')
subdir('table')
subdir('task')
subdir('timeline')
subdir('tree')
subdir('window')

# Nothing calls into the resources, which register themselves, so they are linked whole.
editor_resources = static_library('mw-editor-resources', ui_resources, icon_resources,
                                  sound_resources, manual_resources, dependencies: gio)

# Used only where GTK itself is built on it.
x11 = dependency('x11', include_type: 'system', required: false)

editor_dependencies = [drawing, formats, adwaita, md4c, x11]
editor = declare_dependency(
  link_with: static_library('mw-editor', editor_sources, dependencies: editor_dependencies),
  link_whole: editor_resources,
  dependencies: editor_dependencies,
)

editor_program = executable('mindwright', 'main.c', install: true,
                            dependencies: [editor, engine_for_modules])
