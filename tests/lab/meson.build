needs = [support]
built_first = [test_module]
programs = [
  'behavior-recipes',
  'behaviors',
  'cases',
  'chances',
  'edits',
  'events',
  'examples',
  'findings',
  'frames',
  'pictures',
  'game-module',
  'random-edits',
  'reports',
  'rehearsals',
  'replays',
  'runs',
  'society',
  'social-why',
  'surveys',
  'why',
]
