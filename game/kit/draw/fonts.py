"""Type at any size, with the system's fonts standing in for scripts that ours lacks."""

import unicodedata
from enum import Enum
from functools import cache, lru_cache

import pygame
from pygame.font import Font

from game.kit.draw.theme import Colour
from game.kit.system import font_file

_STAND_INS = (
    "segoeui", "dejavusans", "notosans", "arialunicodems", "notosanscjksc", "notosanscjkjp",
    "microsoftyahei", "yugothic", "malgungothic", "pingfangsc", "hiraginosans", "nirmalaui",
    "leelawadeeui", "notosansarabic", "notosanshebrew", "notosansdevanagari", "notosansthai",
    "droidsansfallback", "wenquanyimicrohei", "freesans", "unifont",
)  # fmt: skip
_PROBE_SIZE = 64
_SCRIPTS = {"ARABIC": "Arab", "HEBREW": "Hebr", "DEVANAGARI": "Deva", "THAI": "Thai"}
_RIGHT_TO_LEFT = "Arab", "Hebr"
_END_OF_LATIN = "\u0180"  # our own font has every letter before this one
_NOT_A_CHARACTER = "\uffff"  # so every font draws its empty box for it


class Weight(Enum):
    REGULAR = font_file("Regular")
    MEDIUM = font_file("Semibold")
    BLACK = font_file("Black")


@lru_cache(maxsize=20)
def _open(path: str, pixels: int, script: str = "") -> Font:
    font = Font(path, pixels)
    if script:
        font.set_script(script)
        if script in _RIGHT_TO_LEFT:
            font.set_direction(pygame.DIRECTION_RTL)
    return font


def _count_missing(path: str, text: str) -> int:
    """How many characters would come out as the font's empty box."""
    font = _open(path, _PROBE_SIZE)
    box = font.metrics(_NOT_A_CHARACTER)[0]
    return sum(metrics in (box, None) for metrics in font.metrics(text))


@cache
def _installed_stand_ins() -> list[str]:
    return [path for name in _STAND_INS if (path := pygame.font.match_font(name))]


@lru_cache(maxsize=256)
def _choose_font(text: str, weight: Weight) -> tuple[str, str]:
    """The file of the font that covers the text best, and the script to shape it by."""
    if not _count_missing(weight.value, text):
        return weight.value, ""
    candidates = [weight.value, *_installed_stand_ins()]
    return min(candidates, key=lambda path: _count_missing(path, text)), _script_of(text)


def _script_of(text: str) -> str:
    """Empty unless all of its letters are of one script that needs shaping."""
    # A character's Unicode name begins with its script, as in "THAI CHARACTER KO KAI".
    names = [unicodedata.name(character, "?") for character in text if character.isalnum()]
    scripts = {_SCRIPTS.get(name.split()[0], "") for name in names}
    return scripts.pop() if len(scripts) == 1 else ""


def _encodable(text: str) -> str:
    """A folder's name can hold bytes that are no characters at all."""
    return text.encode(errors="replace").decode()


def font_for(text: str, weight: Weight, pixels: int) -> Font:
    is_latin = max(text, default="") < _END_OF_LATIN
    path, script = (weight.value, "") if is_latin else _choose_font(text, weight)
    return _open(path, max(1, pixels), script)


@lru_cache(maxsize=1024)
def width_of(text: str, weight: Weight, pixels: int) -> int:
    text = _encodable(text)
    return font_for(text, weight, pixels).size(text)[0]


@lru_cache(maxsize=320)
def render(text: str, weight: Weight, pixels: int, colour: Colour) -> tuple[pygame.Surface, int]:
    """The picture of a line of text, and the height of its baseline."""
    text = _encodable(text)
    font = font_for(text, weight, pixels)
    return font.render(text, True, colour), font.get_ascent()


@lru_cache(maxsize=12)
def outlined(text: str, pixels: int, colour: Colour, edge: Colour) -> pygame.Surface:
    """Heavy type that reads on any ground."""
    font = font_for(text, Weight.BLACK, pixels)
    thick = max(2, pixels // 11)
    rim = font.render(text, True, edge)
    picture = pygame.Surface((rim.width + 2 * thick, rim.height + 2 * thick), pygame.SRCALPHA)
    for angle in range(0, 360, 30):
        picture.blit(rim, pygame.Vector2(thick, 0).rotate(angle) + pygame.Vector2(thick + 0.5))
    picture.blit(font.render(text, True, colour), (thick, thick))
    return picture


@lru_cache(maxsize=128)
def wrap(text: str, weight: Weight, pixels: int, width: int) -> tuple[str, ...]:
    """Lines that fit the width. A word too long for a line, such as a path, is broken."""
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and width_of(f"{line} {word}", weight, pixels) > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}" if line else word
            *full_lines, line = _break_word(line, weight, pixels, width)
            lines += full_lines
        lines.append(line)
    return tuple(lines)


def _break_word(word: str, weight: Weight, pixels: int, width: int) -> list[str]:
    """Pieces that each fit the width: just one, if the whole of it does."""
    pieces = []
    while len(word) > 1 and (full := width_of(word, weight, pixels)) > width:
        fits = max(1, len(word) * width // full)
        while fits > 1 and width_of(word[:fits], weight, pixels) > width:
            fits -= 1
        pieces.append(word[:fits])
        word = word[fits:]
    return [*pieces, word]
