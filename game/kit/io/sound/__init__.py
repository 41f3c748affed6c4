"""The game's voice, all of it synthesised at start-up."""

from game.kit.io.sound.cues import Cue
from game.kit.io.sound.score import synthesise
from game.kit.io.sound.speaker import Speaker

__all__ = ["Cue", "Speaker", "synthesise"]
