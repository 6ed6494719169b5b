engine_sources = files(
  'base/array.c',
  'base/bytes.c',
  'base/checksum.c',
  'base/hash.c',
  'base/memory.c',
  'base/simd.c',
  'base/sized.c',
  'decide/batch.c',
  'decide/bidding.c',
  'decide/choosing.c',
  'decide/claims.c',
  'decide/curve.c',
  'decide/dynamic-tasks.c',
  'decide/inputs.c',
  'decide/leaves.c',
  'decide/moves.c',
  'decide/panel.c',
  'decide/scoring.c',
  'decide/screening.c',
  'decide/standings.c',
  'decide/supposing.c',
  'decide/surveying.c',
  'decide/tasks.c',
  'decide/trace.c',
  'decide/tree.c',
  'decide/weighing.c',
  'library/arena.c',
  'library/expected-handlers.c',
  'library/layout.c',
  'library/library.c',
  'library/pack.c',
  'library/plans.c',
  'result.c',
  'runes/alarms.c',
  'runes/boards.c',
  'runes/driving.c',
  'runes/fire.c',
  'runes/grammar.c',
  'runes/inquiries.c',
  'runes/judgment.c',
  'runes/law.c',
  'runes/nearest.c',
  'runes/rings.c',
  'runes/runes-archive.c',
  'runes/settling.c',
  'runes/things.c',
  'sense/hearing.c',
  'sense/memory.c',
  'sense/senses.c',
  'sense/sight-report.c',
  'sense/sight.c',
  'sense/visibility.c',
  'society/calls.c',
  'society/checks.c',
  'society/criteria.c',
  'society/deeds.c',
  'society/history.c',
  'society/history-calls.c',
  'society/holdings.c',
  'society/notice.c',
  'society/orders.c',
  'society/picks.c',
  'society/pursuit.c',
  'society/questions.c',
  'society/regard.c',
  'society/scan.c',
  'society/social-archive.c',
  'society/social.c',
  'society/society.c',
  'society/speech.c',
  'society/wants.c',
  'space/crowd.c',
  'space/goal.c',
  'space/landmark.c',
  'space/neighbors.c',
  'space/obstacle.c',
  'space/path.c',
  'space/point-grid.c',
  'space/right-of-way.c',
  'space/road-search.c',
  'space/roadmap.c',
  'space/shortlist.c',
  'space/sight-line.c',
  'space/space.c',
  'space/surroundings.c',
  'space/taut.c',
  'space/walk.c',
  'world.c',
  'world/agent-archive.c',
  'world/agent.c',
  'world/archive.c',
  'world/cues.c',
  'world/events.c',
  'world/game-moves.c',
  'world/game-sight.c',
  'world/extras.c',
  'world/fetching.c',
  'world/fittings.c',
  'world/handlers.c',
  'world/inspect.c',
  'world/lifetime.c',
  'world/motion.c',
  'world/names.c',
  'world/nearby.c',
  'world/pool.c',
  'world/queue.c',
  'world/ranking.c',
  'world/relations.c',
  'world/roster.c',
  'world/routes.c',
  'world/scene.c',
  'world/scenery.c',
  'world/snapshot.c',
  'world/tickets.c',
  'world/traveler.c',
  'world/variables.c',
  'world/world-archive.c',
  'world/zones.c',
)

engine_arguments = cc.get_supported_arguments('-fno-math-errno')
if get_option('vector')
  # Without this, gcc leaves most loops scalar below -O3.
  engine_arguments += cc.get_supported_arguments('-ftree-vectorize')
else
  engine_arguments += '-DMW_NO_VECTOR_CODE'
  engine_arguments += cc.get_supported_arguments('-fno-tree-vectorize', '-fno-tree-slp-vectorize')
endif

# Where the compiler writes square roots in place, nothing comes from libm and the linker drops it.
engine_libraries = both_libraries('mindwright', engine_sources,
  c_args: engine_arguments,
  dependencies: libm,
  gnu_symbol_visibility: host_machine.system() == 'windows' ? '' : 'hidden',
  include_directories: source_root,
  install: not meson.is_subproject(),
  version: meson.project_version(),
)
engine_archive = engine_libraries.get_static_lib()

# For the layers above, and for tests.
engine = declare_dependency(link_with: engine_archive, include_directories: source_root,
                            dependencies: libm)

# For a game that has this as a subproject.
subdir('include')
# For a program that loads a game's module, which may make any call.
engine_for_modules = declare_dependency(link_whole: engine_archive,
                                        link_args: cc.get_supported_link_arguments('-rdynamic'))

# For a game that has this as a subproject. It gets a copy of the header, which has no neighbors.
mindwright_dep = declare_dependency(
  link_with: engine_archive,
  sources: public_header,
  dependencies: libm,
)
meson.override_dependency('mindwright', mindwright_dep)

if not meson.is_subproject()
  install_headers('mindwright.h')
  import('pkgconfig').generate(engine_libraries,
    name: 'Mindwright',
    filebase: 'mindwright',
    description: 'Runs the characters that were designed in Mindwright',
  )
endif
