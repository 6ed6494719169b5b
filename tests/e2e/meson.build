needs = [desktop]
launcher = [on_desktop]
built_first = [compiled_schema]
programs = [
  'canvas',
  'canvas-knobs',
  'canvas-selection',
  'canvas-tools',
  'considerations',
  'curves',
  'media',
  'playing',
  'limits',
  'morals',
  'preview',
  'society-tutorials',
  'strategies',
  'relations',
  'trees',
  'tuning',
  'import',
  'files',
  'pages',
  'why',
  'window',
  'forms',
  'table-cells',
  'table-rows',
]
