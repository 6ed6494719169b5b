needs = [support]
programs = [
  'base',
  'paths',
  'space',
  'walking',
]
