# Programs that `./dev bench` runs in an optimized build. tests/bench/levels.c is bench-levels.
benchmarks = {
  'decisions': [support],
  'growth': [support],
  'guards': [support, drawing],
  'levels': [support],
  'patrols': [support],
  'projects': [desktop],
  'records': [support],
  'sentences': [support],
  'sight': [support],
  'timeline': [support],
  'town': [support],
  'trees': [support],
  'tuning': [support],
  'window': [desktop],
}

foreach program, needs : benchmarks
  executable('bench-' + program, program + '.c', dependencies: needs)
endforeach
