"""Plays the game through real pygame events, with time passed in."""

from datetime import date
from itertools import count
from math import inf

import pygame

from game.app import App
from game.kit.io.window import start_display
from game.play.goals import Task
from game.play.match import game as match_rules
from game.puzzle.rectangle import list_rectangles
from game.shell.round.scene import RoundScene
from game.shell.world import World

FRAME = 1 / 60
MONDAY = date(2026, 3, 2)
MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT}


def deal_at_once(assign=setattr):
    """Else the machine's speed decides on which frame a point of a match begins."""
    assign(match_rules, "DEALING_SECONDS", inf)
    assign(match_rules, "HURRIED_DEALING_SECONDS", inf)


class Driver:
    def __init__(self, home, today=MONDAY, size=(1280, 720), **settings):
        start_display()
        self.home, self.today = home, today
        self.hasty = False  # whether it presses without first taking in a new view
        seeds = count(1)
        self.app = App(World(lambda: self.today, lambda: next(seeds), home, home / "exports"))
        self.context = self.app.context
        self.context.change(**settings)
        self.resize(size)
        self.app.step([], 0)

    def close(self):
        if self.app:
            self.app.close()
            self.app = None

    @property
    def session(self):
        return self.context.session

    @property
    def scene(self):
        return self.app.scene

    @property
    def screen(self):
        if isinstance(self.scene, RoundScene):
            return "Round"
        return type(self.scene).__name__.removesuffix("Scene")

    @property
    def round(self):
        return self.scene.round

    @property
    def title(self):
        return self.app.window.native.title

    @property
    def notices(self):
        return " ".join(notice.text for notice in self.context.notices.shown)

    @property
    def buttons(self):
        return (self.scene.dialog or self.scene).buttons()

    def step(self, events):
        """Taking in a view costs no time on the game's clocks, so tests can state those exactly."""
        if not self.hasty:
            self.app.follow_view()
            self.app.sight.pass_time(inf)
        return self.app.step(events, 0)

    def send(self, kind, **fields):
        return self.step([pygame.Event(kind, **fields)])

    def wait(self, seconds, frame=0.1):
        """Returns how many frames were drawn."""
        return sum(self.app.step([], frame) for _ in range(round(seconds / frame)))

    def finish_jobs(self):
        self.context.jobs.wait()
        self.app.step([], 0)

    def resize(self, size):
        self.app.window.native.size = size
        pygame.event.clear()
        self.send(pygame.WINDOWEXPOSED)

    def key(self, *names):
        for name in names:
            *held, last = name.split("+") if len(name) > 1 else [name]
            fields = {"key": pygame.key.key_code(last), "mod": sum(map(MODIFIERS.get, held))}
            events = [pygame.Event(kind, **fields) for kind in (pygame.KEYDOWN, pygame.KEYUP)]
            typing = self.scene.dialog and self.scene.dialog.field  # else SDL sends no text
            if typing and not held and (len(last) == 1 or last == "space"):
                events.insert(1, pygame.Event(pygame.TEXTINPUT, text=last.replace("space", " ")))
            self.step(events)

    def pixel(self, at):
        return round(at[0] * self.context.canvas.scale), round(at[1] * self.context.canvas.scale)

    def hover(self, at):
        self.send(pygame.MOUSEMOTION, pos=self.pixel(at))

    def drag(self, start, end, button=1):
        self.step(
            [
                pygame.Event(pygame.MOUSEMOTION, pos=self.pixel(start)),
                pygame.Event(pygame.MOUSEBUTTONDOWN, pos=self.pixel(start), button=button),
                pygame.Event(pygame.MOUSEMOTION, pos=self.pixel(end)),
                pygame.Event(pygame.MOUSEBUTTONUP, pos=self.pixel(end), button=button),
            ]
        )

    def click(self, at, button=1):
        self.drag(at, at, button)

    def press(self, *labels):
        for label in labels:
            matching = [b for b in self.buttons if b.label == label]
            matching = matching or [b for b in self.buttons if b.label.startswith(label)]
            assert matching, f"no {label!r} among {[b.label for b in self.buttons]}"
            self.click(matching[0].rect.center)

    def paste(self, text):
        pygame.scrap.put_text(text)
        self.key("ctrl+v")
        self.finish_jobs()

    def words(self):
        """All the text of one fresh frame."""
        canvas, seen = self.context.canvas, []
        stamp = canvas.stamp
        canvas.stamp = lambda text, *rest: seen.append(text) or stamp(text, *rest)
        self.send(pygame.WINDOWEXPOSED)
        del canvas.stamp
        return " ".join(filter(None, seen))

    def listen(self):
        """A list that gathers the name of each sound."""
        heard = []
        self.context.speaker.play = lambda cue, *_: heard.append(cue.name)
        return heard

    def screenshot(self, path):
        self.send(pygame.WINDOWEXPOSED)
        pygame.image.save(self.context.canvas.surface, path)

    # On the play board.

    @property
    def hunt(self):
        """The figure's, or the latest challenge."""
        return self.round.challenge if hasattr(self.round, "challenge") else self.round.hunt

    @property
    def in_view(self):
        return self.scene.view.challenge

    @property
    def news(self):
        return self.scene.stakes.plate.news

    @property
    def selector(self):
        view = self.scene.figure if hasattr(self.scene, "figure") else self.scene.view
        return view.hunting.selector

    @property
    def gallery(self):
        return self.scene.figure.gallery

    @property
    def board(self):
        return self.scene.board if hasattr(self.scene, "board") else self.selector.board

    def rectangles(self):
        return {r.name: r.box for r in list_rectangles(self.hunt.figure)}

    def pick(self, *names):
        """Click regions, each by its own name."""
        for name in names:
            self.click(self.board.view.rect(self.rectangles()[name]).center)

    def span(self, box):
        """Drag from corner to corner."""
        rect = self.board.view.rect(box)
        self.drag(rect.topleft, rect.bottomright)

    def find(self, *names):
        for name in names:
            self.span(self.rectangles()[name])

    def find_next(self, how_many=None):
        """Add missing rectangles of the present figure: some, or all."""
        for box in list(self.hunt.missed())[:how_many]:
            self.span(box)

    def solve(self):
        """Whatever the challenge asks."""
        if self.hunt.goal.task is Task.COUNT:
            self.key(str(self.hunt.total))
        else:
            self.find_next()

    def answer(self, number):
        self.key("d", *str(number), "return")

    def give_up(self):
        self.press("Menu", "See the misses")
        if self.scene.dialog:
            self.press("Show me")

    def settle(self):
        """Until the results have come, and take presses."""
        self.wait(3)

    def clear_figure(self):
        self.find_next()
        self.settle()

    def run_out(self):
        self.wait(1000, frame=1000)
        self.settle()

    def race(self, clock="1 minute"):
        self.press("Beat the clock", "Set clock", clock)

    def behind_the_figure(self, *labels):
        self.press(self.session.chosen.title, *labels)

    # In a match.

    @property
    def match(self):
        return self.round

    @property
    def point(self):
        return self.scene.view.point

    @property
    def rally(self):
        return self.point.rally

    def corner(self, label):
        return next(node for node in self.board.figure.nodes if node.label == label)

    def hit(self, corner):
        self.click(self.board.position(corner))

    def await_reply(self):
        """Until a person is to play, or the point is over."""
        while not (self.point.awaits_player or self.rally.call):
            assert not self.scene.dialog
            self.app.step([], 0.5)

    def await_turn(self):
        """Whether a person is to play again in this match. It clicks past each point's end."""
        while self.screen == "Round":
            if self.scene.view and self.point.awaits_player and not self.match.over:
                return True
            assert not self.scene.dialog
            if "Try it from here" in [button.label for button in self.buttons]:
                self.press("See the result" if self.match.over else "Next point")
            elif self.scene.view and self.rally.call:
                self.click(self.board.rect.center)
            self.app.step([], 0.5)
        return False

    # In the editor.

    def draw(self, x1, y1, x2, y2, button=1):
        view = self.scene.pad.view
        self.drag(view.position((x1, y1)), view.position((x2, y2)), button)
