# A copy of the public header with no neighbors. In the folder above, it would hide the original
# from the engine's own sources.
public_header = import('fs').copyfile('../mindwright.h')
