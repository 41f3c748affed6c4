"""Arithmetic on waves: lists of samples, RATE to the second. Times are in seconds."""

from array import array
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate
from math import cos, exp, hypot, pi, sin, sqrt, tau
from operator import add, mul
from random import Random

Wave = list[float]

RATE = 22_050
FULL_SCALE = 32_767
HIGHEST_PEAK = 0.4  # of full scale, which leaves room for sounds that overlap
LOUDNESS_WINDOW = 0.05  # the ear judges a short sound by about this much of it
ATTACK, RELEASE = 0.002, 0.02  # the quickest start and end that do not click
HIGHEST_HERTZ = 0.45 * RATE  # anything above half of RATE folds back out of tune


def samples_in(seconds: float) -> int:
    return round(seconds * RATE)


def ring(hertz: float, seconds: float, strength: float = 1) -> Wave:
    """A sine that dies away to a hundredth."""
    if hertz > HIGHEST_HERTZ:
        return []
    count = samples_in(seconds)
    turn, decay = tau * hertz / RATE, -4.6 / count
    return faded([strength * exp(decay * n) * sin(turn * n) for n in range(count)])


def glide(start: float, end: float, seconds: float, settle: float) -> Wave:
    """A dying sine that slides from one frequency to another, most of the way in `settle`."""
    count, settling = samples_in(seconds), samples_in(settle)
    frequencies = [end + (start - end) * exp(-n / settling) for n in range(count)]
    phases = accumulate(tau * hertz / RATE for hertz in frequencies)
    return dying([sin(phase) for phase in phases])


def held(hertz: float, seconds: float, harmonics: Sequence[float]) -> Wave:
    """A steady tone, given the strength of each harmonic. One cycle is made, and repeated."""
    size = 256
    cycle = [0.0] * size
    for number, strength in enumerate(harmonics, start=1):
        if number * hertz < HIGHEST_HERTZ:
            cycle = [x + strength * sin(tau * number * n / size) for n, x in enumerate(cycle)]
    stride = size * hertz / RATE
    return [cycle[int(n * stride) % size] for n in range(samples_in(seconds))]


def noise(seconds: float, seed: int = 0) -> Wave:
    chance = Random(seed).random
    return [2 * chance() - 1 for _ in range(samples_in(seconds))]


def resonated(wave: Wave, hertz: float, width: float) -> Wave:
    """Only the band around `hertz`, by a two-pole filter."""
    pole = exp(-pi * width / RATE)
    turn = tau * hertz / RATE
    push, drag = 2 * pole * cos(turn), pole * pole
    gain = (1 - drag) * sin(turn)  # so that the middle of the band keeps its strength
    result = []
    last = before = 0.0
    for sample in wave:
        last, before = gain * sample + push * last - drag * before, last
        result.append(last)
    return result


def dying(wave: Wave) -> Wave:
    """Loud at once, then falling to silence."""
    count = len(wave)
    return faded([sample * (1 - n / count) ** 3 for n, sample in enumerate(wave)], release=0)


def faded(wave: Wave, attack: float = ATTACK, release: float = RELEASE) -> Wave:
    """Rising out of silence and falling back to it, with the middle left alone."""
    rise, fall = _ramp(attack), _ramp(release)
    result = wave.copy()
    result[: len(rise)] = map(mul, rise, wave)
    tail = len(wave) - len(fall)
    result[tail:] = map(mul, reversed(fall), result[tail:])
    return result


@cache
def _ramp(seconds: float) -> "array[float]":
    """A quarter of a sine: two that cross keep a steady power, so overlapping sounds blend."""
    count = samples_in(seconds)
    return array("f", [sin(pi / 2 * n / count) for n in range(count)])


def scaled(wave: Wave, gain: float) -> Wave:
    return [gain * sample for sample in wave]


def arranged(timed_waves: Iterable[tuple[float, Wave]]) -> Wave:
    """The sum of waves, each from its own starting time."""
    total: Wave = []
    for start, wave in timed_waves:
        first = samples_in(start)
        total += [0.0] * max(0, first - len(total))  # silence until it starts
        overlap = total[first : first + len(wave)]
        total[first : first + len(overlap)] = map(add, overlap, wave)
        total += wave[len(overlap) :]
    return total


def together(*waves: Wave) -> Wave:
    return arranged((0, wave) for wave in waves)


def loudness(wave: Sequence[float]) -> float:
    """The root mean square of the loudest moment."""
    size = samples_in(LOUDNESS_WINDOW)
    return max(hypot(*wave[n : n + size]) for n in range(0, len(wave), size)) / sqrt(size)


def levelled(wave: Wave, wanted: float) -> Wave:
    return scaled(wave, wanted / loudness(wave))


def mastered(wave: Wave, wanted: float) -> "array[int]":
    """16-bit samples of the wanted loudness, or quieter if the peak would be too high."""
    peak = max(max(wave), -min(wave))
    gain = FULL_SCALE * min(wanted / loudness(wave), HIGHEST_PEAK / peak)
    return array("h", [int(gain * sample) for sample in wave])
