"""The questions that end an untimed hunt: "How many?", and whether to see the misses."""

from functools import partial

from game.kit.io.actions import Action
from game.kit.io.sound import Cue
from game.kit.widgets.buttons import Button
from game.kit.widgets.dialog import cancel
from game.kit.widgets.number_entry import NumberEntry
from game.play.figure.game import FigureRound
from game.shell.questions import before_answer
from game.shell.round.scene import RoundScene


def ask_how_many(scene: RoundScene[FigureRound]) -> None:
    played, hunt = scene.round, scene.round.hunt

    def accept(number: int) -> str | None:
        if number in hunt.guesses:
            return f"You have tried {number:,} already."
        if number == 0:
            return f"There is at least one {hunt.goal.noun}."
        move = played.move_for_answer(number)
        if move and scene.play(move) and not played.cleared:
            _tell_wrong(scene, number)
        return None

    title, counted = f"How many {hunt.goal.noun}s?", hunt.counted
    text = "Type the number. A wrong answer costs the second star."
    if played.flawed:
        text = "Type the number. A wrong answer now costs nothing."
    scene.show(NumberEntry(scene.context, title, text, "Answer", counted or None, accept))


def _tell_wrong(scene: RoundScene[FigureRound], number: int) -> None:
    text = "If you keep looking, Hint can point to a corner where your count is wrong."
    scene.context.sound(Cue.WRONG)
    misses = Button("See the misses", partial(_give_up, scene))
    scene.ask(f"It is not {number:,}", text, [cancel("Keep looking"), misses])


def ask_to_give_up(scene: RoundScene[FigureRound]) -> None:
    yes = Button("Show me", partial(_give_up, scene), Action.DONE)
    before_answer(scene, [scene.puzzle], "See what you missed?", yes)


def _give_up(scene: RoundScene[FigureRound]) -> None:
    scene.replace(scene.results(scene.sitting.give_up()))
