needs = [support]
built_first = [test_module]
programs = [
  'cases',
  'chances',
  'edits',
  'events',
  'examples',
  'frames',
  'pictures',
  'game-module',
  'random-edits',
  'runs',
  'society',
  'social-why',
  'surveys',
  'why',
]
