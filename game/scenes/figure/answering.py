"""The questions that end an untimed hunt: "How many?", and whether to see the misses."""

from functools import partial

from game.kit.io.actions import Action
from game.kit.io.sound import Cue
from game.kit.widgets.buttons import Button
from game.kit.widgets.number_entry import NumberEntry
from game.play.figure.game import FigureRound
from game.shell.questions import before_answer
from game.shell.round.scene import RoundScene


def ask_how_many(scene: RoundScene[FigureRound]) -> None:
    played, hunt = scene.round, scene.round.hunt

    def accept(number: int) -> str | None:
        if number in played.tried:
            return f"You have tried {number:,} already."
        if number == 0:
            return f"There is at least one {hunt.goal.noun}."
        move = played.move_for_answer(number)
        if move and scene.play(move) and not played.cleared:
            scene.context.sound(Cue.WRONG)
        if played.lost:
            _give_up(scene)
        return None

    title, text = f"How many {hunt.goal.noun}s?", _what_is_at_stake(played)
    scene.show(NumberEntry(scene.context, title, text, "Answer", hunt.counted or None, accept))


def _what_is_at_stake(played: FigureRound) -> str:
    if played.tries_left == 1:
        return "Type the number. This is your last try."
    if played.tries_left:
        return f"Type the number. You have {played.tries_left} tries left."
    if played.flawed:
        return "Type the number. Another wrong answer costs no star."
    return "Type the number. A wrong answer costs the second star."


def ask_to_give_up(scene: RoundScene[FigureRound]) -> None:
    yes = Button("Show me", partial(_give_up, scene), Action.DONE)
    before_answer(scene, [scene.puzzle], "See what you missed?", yes)


def _give_up(scene: RoundScene[FigureRound]) -> None:
    scene.replace(scene.results(scene.sitting.give_up()))
