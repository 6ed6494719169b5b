# GtkBuilder finds types by the names of their functions, if the program exports those.
needs = [desktop, declare_dependency(link_args: '-rdynamic')]
launcher = [on_desktop]
built_first = [compiled_schema, editor_program]
programs = [
  'curve-shapes',
  'destinations',
  'live-text',
  'manual',
  'plane-picture',
  'preview',
  'program',
  'study',
  'templates',
]
