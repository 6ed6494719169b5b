engine_sources = files(
  'base/array.c',
  'base/bytes.c',
  'base/checksum.c',
  'base/hash.c',
  'base/memory.c',
  'decide/curve.c',
  'library/arena.c',
  'library/layout.c',
  'library/library.c',
  'library/pack.c',
  'library/plans.c',
  'result.c',
  'world/names.c',
  'world/pool.c',
  'world/ranking.c',
)

engine = declare_dependency(
  link_with: static_library('mindwright', engine_sources, include_directories: source_root,
                            dependencies: libm),
  include_directories: source_root,
  dependencies: libm,
)
