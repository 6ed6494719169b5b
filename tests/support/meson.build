support_sources = files(
  'project.c',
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
