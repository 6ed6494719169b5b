needs = [support, drawing]
programs = [
  'curve-plot',
  'pictures',
  'scene',
]
