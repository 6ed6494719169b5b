engine_sources = files(
)

engine = declare_dependency(
  link_with: static_library('mindwright', engine_sources, include_directories: source_root,
                            dependencies: libm),
  include_directories: source_root,
  dependencies: libm,
)
