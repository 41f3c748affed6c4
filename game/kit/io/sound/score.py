"""What each cue plays, and how loudly. The tunes are in C, so that any two agree."""

from array import array
from typing import NamedTuple

from game.kit.io.sound import crowd
from game.kit.io.sound.cues import Cue
from game.kit.io.sound.instruments import (
    Instrument,
    ball,
    bass,
    bell,
    buzzer,
    chip,
    drum,
    marimba,
    racket,
    woodblock,
)
from game.kit.io.sound.waves import Wave, arranged, mastered

# Loudness, as a share of full scale. Clicks are kept low, and so are held tones, which carry.
FAINT, SOFT, FULL = 0.06, 0.09, 0.125
MURMUR_LOUDNESS = 0.016, 0.02, 0.024, 0.029, 0.035, 0.042, 0.05, 0.06
CHEER_LOUDNESS = 0.05, 0.07, 0.09

SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
PENTATONIC = 0, 2, 4, 7, 9, 12, 14, 16
MAJOR = 0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19, 21, 23, 24, 26


class Phrase(NamedTuple):
    """Evenly spaced notes on one instrument. Times are in seconds."""

    instrument: Instrument
    notes: str  # such as "C5 E5 G5"
    length: float  # of each note
    gap: float = 0  # from the start of one note to the start of the next
    start: float = 0


class Tune(NamedTuple):
    loudness: float
    phrases: list[Phrase]
    climb: tuple[int, ...] = (0,)  # the semitones by which each step raises it


TUNES = {
    Cue.PICK: Tune(FAINT, [Phrase(woodblock, "G5", 0.07)]),
    Cue.UNPICK: Tune(FAINT, [Phrase(woodblock, "C5", 0.07)]),
    Cue.NEW: Tune(FULL, [Phrase(marimba, "C5 G5", 0.3, gap=0.06)], PENTATONIC),
    Cue.DUPLICATE: Tune(SOFT, [Phrase(marimba, "G4 G4", 0.15, gap=0.11)]),
    Cue.WRONG: Tune(SOFT, [Phrase(buzzer, "G3 D3", 0.15, gap=0.13)]),
    Cue.HIT: Tune(FULL, [Phrase(racket, "C4", 0.15)], MAJOR),
    Cue.BOUNCE: Tune(SOFT, [Phrase(ball, "G3", 0.1)]),
    Cue.OUT: Tune(SOFT, [Phrase(chip, "E5", 0.09), Phrase(buzzer, "A3", 0.36, start=0.08)]),
    Cue.HINT: Tune(SOFT, [Phrase(bell, "A5 E5", 0.45, gap=0.09)]),
    Cue.TICK: Tune(FAINT, [Phrase(woodblock, "C6", 0.06)]),
    Cue.CORNER: Tune(
        FULL, [Phrase(marimba, "G5 C6", 0.2, gap=0.07), Phrase(bell, "E6", 0.5, start=0.14)]
    ),
    Cue.SOLVED: Tune(
        FULL, [Phrase(racket, "C4", 0.1), Phrase(chip, "E5 G5 C6", 0.11, gap=0.08, start=0.05)]
    ),
    Cue.DRAINED: Tune(SOFT, [Phrase(bass, "E4 C4 G3", 0.08, gap=0.05)]),
    Cue.CLEARED: Tune(
        FULL,
        [
            Phrase(marimba, "C5 E5 G5", 0.3, gap=0.1),
            Phrase(bell, "C6 E5", 0.8, start=0.3),
            Phrase(bass, "C4", 0.45, start=0.3),
        ],
    ),
    Cue.PULSE: Tune(SOFT, [Phrase(drum, "C3", 0.18)], MAJOR),
    Cue.GAME_POINT: Tune(  # two heartbeats
        FULL,
        [Phrase(drum, "A2 A2", 0.2, gap=0.6), Phrase(drum, "F2 F2", 0.3, gap=0.6, start=0.19)],
    ),
    Cue.TIME_UP: Tune(
        SOFT, [Phrase(chip, "C5 G4", 0.17, gap=0.16), Phrase(buzzer, "C4", 0.45, start=0.32)]
    ),
    Cue.LEVEL_UP: Tune(
        SOFT,
        [Phrase(chip, "C5 E5 G5 D5 G5 B5", 0.07, gap=0.06), Phrase(chip, "C6", 0.3, start=0.36)],
    ),
    Cue.MEDAL: Tune(
        FULL, [Phrase(bell, "G5 C6 E6", 0.4, gap=0.08), Phrase(bell, "G6 C6", 0.9, start=0.26)]
    ),
    Cue.BEST: Tune(
        FULL,
        [
            Phrase(chip, "C5 C5 C5 G5", 0.11, gap=0.12),
            Phrase(chip, "C6", 0.5, start=0.52),
            Phrase(bass, "C3 C4", 0.45, gap=0.52),
            Phrase(bell, "G6", 0.6, start=0.52),
        ],
    ),
    Cue.MATCH_WON: Tune(  # up through three chords, and home
        FULL,
        [
            Phrase(chip, "G4 C5 E5 A4 C5 F5 B4 D5 G5 A5 B5", 0.13, gap=0.12),
            Phrase(bass, "C3 F3 G3", 0.34, gap=0.36),
            Phrase(drum, "G2 G2", 0.12, gap=0.12, start=1.08),
            Phrase(chip, "C6 E5", 0.9, start=1.32),
            Phrase(bass, "C3", 0.9, start=1.32),
            Phrase(bell, "G6", 0.9, start=1.32),
        ],
    ),
    Cue.MATCH_LOST: Tune(  # a sigh, and no mockery
        SOFT,
        [
            Phrase(marimba, "E5 D5 C5 B4", 0.4, gap=0.2),
            Phrase(marimba, "A4 E4", 0.8, start=0.85),
            Phrase(bass, "A3", 0.7, start=0.85),
        ],
    ),
}


def hertz_of(note: str, raised: int = 0) -> float:
    """A4 is concert pitch. `raised` is in semitones."""
    letter, octave = note[0], int(note[1])
    semitones = SEMITONES_FROM_A[letter] + 12 * (octave - 4) + raised
    return 440 * 2 ** (semitones / 12)


def _played(tune: Tune, step: int) -> Wave:
    timed_waves = []
    for phrase in tune.phrases:
        for n, note in enumerate(phrase.notes.split()):
            wave = phrase.instrument(hertz_of(note, tune.climb[step]), phrase.length)
            timed_waves.append((phrase.start + n * phrase.gap, wave))
    return arranged(timed_waves)


def synthesise(cue: Cue, step: int = 0) -> "array[int]":
    if cue is Cue.CROWD:
        return mastered(crowd.murmur(step), MURMUR_LOUDNESS[step])
    if cue is Cue.CHEER:
        return mastered(crowd.cheer(step), CHEER_LOUDNESS[step])
    if cue is Cue.GROAN:
        return mastered(crowd.groan(), FAINT)
    tune = TUNES[cue]
    return mastered(_played(tune, step), tune.loudness)
