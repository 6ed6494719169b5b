needs = [support, drawing]
programs = [
  'curve-plot',
  'sight',
  'scene',
]
