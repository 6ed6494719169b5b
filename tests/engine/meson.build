needs = [support]
programs = [
  'base',
  'paths',
  'society',
  'space',
  'walking',
]
