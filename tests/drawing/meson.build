needs = [support]
programs = [
]
