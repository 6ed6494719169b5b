needs = [support]
programs = [
  'cases',
  'edits',
  'events',
  'examples',
  'frames',
  'runs',
  'society',
  'social-why',
  'surveys',
  'why',
]
