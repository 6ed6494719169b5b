support_sources = files(
)

support = declare_dependency(
  link_with: static_library('mw-test-support', support_sources, dependencies: [formats, lab],
                            include_directories: '..'),
  include_directories: '..',
  dependencies: [formats, lab],
)
