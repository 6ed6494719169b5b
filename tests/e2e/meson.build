needs = [desktop]
launcher = [on_desktop]
built_first = [compiled_schema]
programs = [
  'considerations',
  'curves',
  'trees',
  'import',
  'files',
  'pages',
  'window',
]
