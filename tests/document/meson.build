needs = [support]
programs = [
  'titles',
  'bringing',
  'edits',
  'merge',
  'numbers',
  'expectations',
  'problems',
  'reading',
  'reference',
  'schema',
  'trial',
  'words',
  'zones',
]
