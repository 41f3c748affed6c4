"""The questions that end an untimed hunt: "How many?", and whether to see the misses."""

from game.kit.io.actions import Action
from game.kit.io.sound import Cue
from game.kit.widgets.buttons import Button
from game.kit.widgets.dialog import cancel
from game.kit.widgets.number_entry import NumberEntry
from game.play.kinds.whole import FigureHunt
from game.play.moves import Verdict
from game.scenes.round.stage import Stage
from game.shell.questions import before_answer


def ask_how_many(stage: Stage, hunt: FigureHunt) -> None:
    def accept(number: int) -> str | None:
        if number in hunt.guesses:
            return f"You have tried {number:,} already."
        if number == 0:
            return f"There is at least one {hunt.goal.noun}."
        outcome = stage.sitting.answer(number)
        if outcome and outcome.verdict is Verdict.FAILED:
            _tell_wrong(stage, number)
        return None

    title, counted = f"How many {hunt.goal.noun}s?", hunt.counted
    text = "Type the number. A wrong answer costs the second star."
    if stage.round.flawed:
        text = "Type the number. A wrong answer now costs nothing."
    stage.scene.show(NumberEntry(stage.context, title, text, "Answer", counted or None, accept))


def _tell_wrong(stage: Stage, number: int) -> None:
    text = "If you keep looking, Hint can point to a corner where your count is wrong."
    stage.context.sound(Cue.WRONG)
    misses = Button("See the misses", lambda: stage.scene.replace(stage.sitting.give_up()))
    stage.scene.ask(f"It is not {number:,}", text, [cancel("Keep looking"), misses])


def ask_to_give_up(stage: Stage) -> None:
    scene = stage.scene
    yes = Button("Show me", lambda: scene.replace(stage.sitting.give_up()), Action.DONE)
    before_answer(scene, [stage.round.part.puzzle], "See what you missed?", yes)
