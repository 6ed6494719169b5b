needs = [support]
programs = [
  'cases',
  'edits',
  'frames',
  'runs',
  'why',
]
