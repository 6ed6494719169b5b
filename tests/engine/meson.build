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
  'society-calls',
  'towns',
  'senses',
  'snapshots',
  'space',
  'trees',
  'walking',
]
