# These know the engine only as a game does, so `installed` can build them again against a release.
as_a_game = declare_dependency(dependencies: engine, include_directories: '../../src/engine')
with_packs = find_program('with-packs')
header_path = '-DMW_HEADER_PATH="@0@"'.format(meson.project_source_root() / 'src/engine/mindwright.h')

foreach program : ['allocations', 'damage', 'mistakes']
  name = 'library-' + program
  binary = executable(name, program + '.c', 'scenes.c', 'spoiling.c', c_args: header_path,
                      dependencies: [glib, as_a_game])
  test(name, with_packs, args: [cli, binary], suite: 'library', env: test_environment,
       protocol: 'tap', timeout: 600)
endforeach

# So that the sample is held to the project's warnings and lint.
sample = '../../docs/sample-game'
executable('cellar', sample / 'game.c', sample / 'level.c', sample / 'module.c',
           dependencies: as_a_game)

test('library-installed', with_packs,
  args: [cli, files('installed'), cli, meson.current_build_dir() / 'release'],
  suite: 'library',
  env: test_environment,
  protocol: 'tap',
  timeout: 1200,
)
