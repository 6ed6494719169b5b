needs = [support]
programs = [
  'base',
  'choosing',
  'curves',
  'host',
  'memory',
  'packs',
  'paths',
  'society',
  'senses',
  'snapshots',
  'space',
  'trees',
  'walking',
]
