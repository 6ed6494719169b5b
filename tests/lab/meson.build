needs = [support]
programs = [
  'cases',
  'chances',
  'edits',
  'events',
  'examples',
  'frames',
  'pictures',
  'random-edits',
  'runs',
  'society',
  'social-why',
  'surveys',
  'why',
]
