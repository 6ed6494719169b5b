needs = [support]
programs = [
  'cases',
  'edits',
  'events',
  'examples',
  'frames',
  'random-edits',
  'runs',
  'society',
  'social-why',
  'surveys',
  'why',
]
