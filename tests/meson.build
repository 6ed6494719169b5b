# Each folder names its test programs in `programs` and what they link in `needs`.
# tests/engine/curves.c becomes the test engine-curves.

test_environment = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'gc-friendly,fatal-warnings',
  'G_SLICE': 'always-malloc',
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'ASAN_OPTIONS': 'handle_abort=1:handle_sigtrap=1',  # a critical or an assertion gives a stack
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support/system-leaks.txt',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})

subdir('support')

foreach folder : ['engine', 'document', 'formats', 'lab', 'drawing', 'cli', 'editor', 'e2e', 'fuzz']
  launcher = []  # a program that the test runs inside
  built_first = []
  subdir(folder)
  foreach program : programs
    name = folder + '-' + program
    command = launcher + [executable(name, folder / program + '.c', dependencies: needs)]
    test(name, command[0],
      args: launcher.length() > 0 ? [command[1]] : [],
      suite: folder,
      env: test_environment,
      depends: built_first,
      protocol: 'tap',
      timeout: 600,
    )
  endforeach
endforeach

subdir('data')
subdir('library')
subdir('bench')
