needs = [support, drawing]
programs = [
  'curve-plot',
]
