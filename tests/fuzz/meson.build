# The readers are replayed in the ordinary tests, and driven by libFuzzer in `./dev fuzz`.
fuzz_readers = declare_dependency(
  link_with: static_library('mw-fuzz-readers', 'exercise.c', 'readers.c', dependencies: formats,
                            c_args: support_paths, include_directories: '..'),
  include_directories: '..',
  dependencies: formats,
)

needs = [fuzz_readers]
programs = ['replay']

if '-fsanitize=fuzzer-no-link' in get_option('c_args')
  foreach reader : ['json', 'sqlite', 'pack', 'snapshot', 'csv', 'tiled', 'ldtk', 'curves']
    executable('fuzz-' + reader, 'target.c',
      c_args: '-DMW_FUZZ_READER="@0@"'.format(reader),
      link_args: '-fsanitize=fuzzer',
      dependencies: fuzz_readers,
    )
  endforeach
else
  # Not a program, but it keeps the file compiling and known to the linter.
  static_library('mw-fuzz-target', 'target.c', c_args: '-DMW_FUZZ_READER="json"',
                 dependencies: fuzz_readers)
endif
