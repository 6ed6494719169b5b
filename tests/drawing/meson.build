needs = [support, drawing]
programs = [
  'curve-plot',
  'scene',
]
