"""Which presenter shows which kind of play."""

from typing import Any

from game.play.kinds.count import Count
from game.play.kinds.find import Hunt
from game.play.kinds.match import Match
from game.play.kinds.part import Part
from game.play.kinds.whole import FigureHunt
from game.scenes.round.presenters.challenge import CountingPresenter, FindingPresenter
from game.scenes.round.presenters.match import MatchPresenter
from game.scenes.round.presenters.presenter import Presenter
from game.scenes.round.presenters.race import RacePresenter
from game.scenes.round.presenters.untimed import UntimedPresenter
from game.scenes.round.stage import Stage


def presenter_for(stage: Stage, part: Part) -> Presenter[Any]:
    match part:
        case FigureHunt() if stage.round.is_race:
            return RacePresenter(stage, part)
        case FigureHunt():
            return UntimedPresenter(stage, part)
        case Hunt():
            return FindingPresenter(stage, part)
        case Count():
            return CountingPresenter(stage, part)
        case Match():
            return MatchPresenter(stage, part)
    raise TypeError(f"{type(part).__name__} has no presenter")
