# It stands on the engine and libc alone, so that it can be built for any platform.
executable('hash-scenes', 'hash-scenes.c', dependencies: engine, build_by_default: false)
