support_sources = files(
  'barracks.c',
  'bench.c',
  'cli.c',
  'decimal-comma.c',
  'garden.c',
  'garrison.c',
  'findings.c',
  'ground.c',
  'levels.c',
  'play.c',
  'project.c',
  'random-edits.c',
  'random-level.c',
  'rows.c',
  'runs.c',
  'sheets.c',
)

support_paths = [
  '-DMW_TEST_SOURCE_DIR="@0@"'.format(meson.project_source_root() / 'tests'),
  '-DMW_TEST_BUILD_DIR="@0@"'.format(meson.project_build_root() / 'tests'),
]

support = declare_dependency(
  link_with: static_library('mw-test-support', support_sources, dependencies: [formats, lab],
                            c_args: support_paths, include_directories: '..'),
  include_directories: '..',
  dependencies: [formats, lab],
)

# The real window, for programs that run inside `on_desktop`.
on_desktop = find_program('on-desktop')
desktop_sources = files(
  'canvas.c',
  'cards.c',
  'cells.c',
  'errands.c',
  'lanes.c',
  'monkey.c',
  'monkey-aim.c',
  'desktop-find.c',
  'desktop-input.c',
  'desktop-leaks.c',
  'desktop.c',
  'preview.c',
  'tutorial.c',
  'yard-canvas.c',
)
desktop_dependencies = [support, editor, dependency('x11', include_type: 'system')]
desktop = declare_dependency(
  link_with: static_library('mw-test-desktop', desktop_sources,
                            dependencies: desktop_dependencies),
  dependencies: desktop_dependencies,
)

comma_locale = custom_target('comma-locale',
  output: 'de_DE.UTF-8',
  command: [find_program('localedef'), '--inputfile=de_DE', '--charmap=UTF-8', '@OUTPUT@'],
)

# A game's handlers, for the programs that load them.
test_module = shared_module('test-module', 'module.c', name_prefix: '',
                            include_directories: source_root)
