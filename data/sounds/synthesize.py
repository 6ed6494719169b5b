#!/usr/bin/env python3
"""Writes the editor's own sounds beside this file. Run it again after changing one."""

import math
import pathlib
import random
import struct
import wave
from collections.abc import Iterable, Iterator

RATE = 16000


def times(seconds: float) -> Iterator[float]:
    return (i / RATE for i in range(int(seconds * RATE)))


def strikes(
    seconds: float, hits: list[tuple[float, float]], partials: list[int], decay: float, grit: float
) -> Iterator[float]:
    """Something that rings at `partials` hertz, hit at each (time, strength)."""
    noise = random.Random(1)
    for now in times(seconds):
        sample = 0.0
        for age, strength in ((now - at, strength) for at, strength in hits if at <= now):
            ring = sum(math.sin(math.tau * hertz * age) for hertz in partials) / len(partials)
            knock = grit * noise.uniform(-1, 1) * math.exp(-age * 150)
            sample += strength * (ring * math.exp(-age * decay) + knock)
        yield sample


def voice(seconds: float, pitch: float, formants: list[int]) -> Iterator[float]:
    """A vowel whose pitch rises from `pitch` hertz and falls again."""
    phase = 0.0
    for now in times(seconds):
        arch = math.sin(math.pi * now / seconds)
        hertz = pitch * (1 + 0.25 * arch + 0.015 * math.sin(math.tau * 7 * now))
        phase += math.tau * hertz / RATE
        yield arch**0.6 * sum(
            math.sin(n * phase) / (1 + ((n * hertz - formant) / 130) ** 2)
            for n in range(1, int(4000 / pitch))
            for formant in formants
        )


def write(name: str, loudness: float, sound: Iterable[float]) -> None:
    samples = list(sound)
    gain = loudness * 32767 / max(abs(sample) for sample in samples)
    with wave.open(str(pathlib.Path(__file__).with_name(name + ".wav")), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(b"".join(struct.pack("<h", round(s * gain)) for s in samples))


write("stone", 0.4, strikes(0.4, [(0, 1), (0.16, 0.5), (0.26, 0.25)], [410, 930, 1540], 60, 0.7))
write("clink", 0.25, strikes(0.5, [(0, 1), (0.09, 0.6)], [2350, 3410, 5120], 14, 0.15))
write("shout", 0.25, voice(0.35, 170, [600, 1800]))
write("scream", 0.25, voice(0.7, 620, [950, 1500, 2900]))
