project('cellar', 'c', default_options: ['c_std=c11'])

# The installed library, or else a copy of Mindwright in subprojects/mindwright.
mindwright = dependency('mindwright')

executable('cellar', 'game.c', 'level.c', dependencies: mindwright)

# The editor that loads a module has the engine in it already.
shared_module('cellar-handlers', 'module.c', 'level.c', name_prefix: '',
              dependencies: mindwright.partial_dependency(compile_args: true, includes: true,
                                                          sources: true))
