cli_sources = files(
  'check.c',
  'command.c',
  'convert.c',
  'curve.c',
  'diff.c',
  'export.c',
  'import.c',
  'junit.c',
  'main.c',
  'merge.c',
  'new.c',
  'playing.c',
  'project.c',
  'render.c',
  'run.c',
  'test.c',
  'why.c',
)

cli = executable('mindwright-cli', cli_sources, install: true,
                 dependencies: [formats, lab, drawing, engine_for_modules])
