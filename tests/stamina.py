"""A seeded random player. `python -m tests.stamina [EVENTS] [SEED]` runs it for longer."""

import os
import sys
import tempfile
from collections import Counter
from datetime import timedelta
from pathlib import Path
from random import Random

import pygame
from pygame import Event

from game.formats.catalogue import built_in
from game.formats.code import encode
from game.formats.table.segments import write_table
from game.kit.io.bindings import FIXED, REMAPPABLE
from game.play.coach import SORTS
from game.play.match.game import Match, deal_as_numbers
from game.play.modes import RUSH
from game.puzzle import Figure
from game.puzzle.generate import generate
from game.shell.routes import Review, Screen, Way
from game.store.store import Store
from tests.driver import MODIFIERS, Driver, deal_at_once
from tests.shapes import frame, grid, grid_picture

KEYS = sorted(
    {
        *FIXED,
        *(key for key, _ in REMAPPABLE.values()),
        "a",
        "q",
        "4",
        "shift+right",
        "shift+down",
    }
    - {"ctrl+p"}
)
KEYS += ["return", "space", "up", "down", "left", "right", "escape"] * 2
SIZES = [(800, 540), (801, 1100), (1280, 720), (1500, 540), (997, 811)]
ODD_FIGURES = [
    grid(20, 20),
    grid(150, 1),
    frame(0, 0, 10**40, 1) + frame(0, 0, 1, 10**-30),
    [s for n in range(12) for s in frame(n, n, 40 - n, 30 - n)] + [(-5, 15, 3, 15)],
    [(0, 0, 5, 0)],
]
TEXTS = ["", "hello", "0,0,4,4", "HMRA-2222-2222", "長方形\u200b\u0301 🎾", "x" * 3000, "\u0301"]


def hunts_of(played):
    if isinstance(played, Match):
        return []
    return played.challenges if hasattr(played, "challenges") else [played.hunt]


def rallies_of(match):
    rallies = [point.rally for point in match.played]
    return [(deal_as_numbers(rally.deal), rally.ball.number, rally.call) for rally in rallies]


def summary(played):
    finds = [(hunt.figure, hunt.done, list(hunt.found)) for hunt in hunts_of(played)]
    rallies = (played.score, rallies_of(played)) if isinstance(played, Match) else None
    marks = (played.hunt.counts, played.hunt.guesses) if hasattr(played, "hunt") else None
    return finds, rallies, marks, played.points, played.mistakes, played.helped, played.terms


class RandomPlayer:
    def __init__(self, home, seed):
        self.random = Random(seed)
        self.game = Driver(home, size=SIZES[0])
        self.screens = Counter()
        self.sent = 0
        moves = {
            self.key: 30, self.button: 12, self.click: 8, self.drag: 10, self.find: 12,
            self.stray_mouse: 8, self.pad: 8, self.text: 2, self.paste: 0.4, self.drop: 0.2,
            self.resize: 0.3, self.focus: 1,
        }  # fmt: skip
        self.moves, self.weights = list(moves), list(moves.values())

    def point(self):
        width, height = self.game.context.canvas.pixel_size
        return self.random.randrange(-20, width + 20), self.random.randrange(-20, height + 20)

    def key(self, name=None):
        name = name or self.random.choice(KEYS)
        *held, last = name.split("+") if len(name) > 1 else [name]
        fields = {"key": pygame.key.key_code(last), "mod": sum(map(MODIFIERS.get, held))}
        kinds = [pygame.KEYDOWN, pygame.KEYUP][: 1 + (self.random.random() < 0.97)]
        return [Event(kind, **fields) for kind in kinds]

    def drag(self, start=None, end=None, button=None):
        button = button or self.random.choice((1, 1, 1, 1, 2, 3))
        start, end = start or self.point(), end or self.point()
        return [
            Event(pygame.MOUSEBUTTONDOWN, pos=start, button=button),
            Event(pygame.MOUSEMOTION, pos=end),
            Event(pygame.MOUSEBUTTONUP, pos=end, button=button),
        ]

    def click(self, at=None):
        at = at or self.point()
        return self.drag(at, at, 1)

    def button(self):
        if not self.game.buttons:
            assert self.game.round.over, "only a finish may go without buttons"
            return []
        button = self.random.choice(self.game.buttons)
        if button.label == "Show the files":  # it starts another program
            return []
        rare = button.label == "Print" and self.random.random() > 0.02  # it takes a while
        return [] if rare else self.click(self.game.pixel(button.rect.center))

    def find(self):
        """Luck alone would seldom finish a round."""
        game = self.game
        if game.screen == "Tryout":
            return self.shot()
        if game.screen != "Round" or game.round.over:
            return self.button()
        if isinstance(game.round, Match):
            return self.shot() if game.scene.view else []
        rect = game.board.view.rect(self.random.choice(game.hunt.missed()))
        ends = game.pixel(rect.topleft), game.pixel(rect.bottomright)
        return self.drag(*ends, 1)

    def shot(self):
        game, rally = self.game, self.game.rally
        corner = self.random.choice(rally.shots or rally.free_corners or [rally.ball])
        return self.click(game.pixel(game.board.position(corner)))

    def stray_mouse(self):
        kinds = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL
        kind = self.random.choice((*kinds, pygame.WINDOWLEAVE))
        return [Event(kind, pos=self.point(), button=1, y=self.random.randint(-3, 3))]

    def pad(self):
        random = self.random
        if random.random() < 0.2:
            return [
                Event(
                    pygame.CONTROLLERAXISMOTION,
                    instance_id=0,
                    axis=random.randrange(6),
                    value=value,
                )
                for value in (random.randint(-32768, 32767), 0)
            ]
        kinds, button = (
            (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP),
            random.randrange(16),
        )
        return [Event(kind, button=button) for kind in kinds]

    def text(self):
        return [Event(pygame.TEXTINPUT, text=self.random.choice(TEXTS))]

    def any_text(self):
        random = self.random
        odd, small = (
            Figure(random.choice(ODD_FIGURES)),
            generate(random.randint(1, 3), random.randrange(9)),
        )
        return random.choice(
            [write_table(odd), write_table(small), encode(small), random.choice(TEXTS)]
        )

    def paste(self):
        pygame.scrap.put_text(self.any_text())
        return self.key("ctrl+v")

    def drop(self):
        if self.random.random() < 0.15:
            grid_picture(self.random.randint(1, 5), 2).save(path := self.game.home / "grid.png")
            return [Event(pygame.DROPFILE, file=str(path))]
        path = self.game.home / self.random.choice(["dropped ü.txt", ".hidden"])
        path.write_text(self.any_text(), encoding=self.random.choice(["utf-8", "utf-16"]))
        return [
            Event(pygame.DROPFILE, file=str(self.random.choice([path, path, path.parent, "gone"])))
        ]

    def resize(self):
        self.game.app.window.native.size = self.random.choice(SIZES)
        pygame.event.clear()
        return [Event(pygame.WINDOWEXPOSED)]

    def focus(self):
        return [
            Event(self.random.choice([pygame.WINDOWFOCUSLOST, *[pygame.WINDOWFOCUSGAINED] * 2]))
        ]

    def pass_time(self):
        game, random = self.game, self.random
        seconds = random.choices([0, 1 / 60, 0.5, 40, 10**6], [2, 40, 40, 2, 0.2])[0]
        rounds = [scene.round for scene in game.app.stack if hasattr(scene, "round")]
        live = game.round if game.screen == "Round" and not game.scene.dialog else None
        paused = {played: played.clock.elapsed for played in rounds if played is not live}
        if random.random() < 0.001:
            game.today += timedelta(1)
        game.app.step([], seconds)
        assert all(played.clock.elapsed == elapsed for played, elapsed in paused.items())

    def check_round(self):
        for hunt in hunts_of(self.game.round):
            names = {rectangle.name for rectangle in hunt.found.values()}
            assert len(names) == len(hunt.found) <= hunt.total

    def check_saved_state(self):
        game = self.game
        store = game.context.store
        store.database.wait()
        reloaded = Store(game.home, game.context.players.current().file_name)
        assert store.database.saving
        assert reloaded.settings == store.settings
        if game.screen == "Round" and game.round.moves and game.round.kept and not game.round.over:
            saved = {played.id: played for played in reloaded.rounds.in_slot(game.round.slot)}
            stored, live = summary(saved[game.round.id]), summary(game.round)
            assert stored == live, [(a, b) for a, b in zip(stored, live, strict=True) if a != b]
        elif game.screen == "Editor" and game.scene.draft.figure.segments:
            assert reloaded.library.history().draft == game.scene.draft
        reloaded.close()

    def go_to_the_menu(self):
        game = self.game
        game.finish_jobs()
        game.send(pygame.WINDOWFOCUSGAINED)
        for _ in range(4 * len(game.app.stack) + 4):
            if game.screen == "Menu":
                return
            leave = [button for button in game.buttons if button.label == "Leave"]
            game.click(leave[0].rect.center) if leave else game.key("escape")
            if game.screen == "Round" and game.round.over:
                game.wait(1.5)
        raise AssertionError(f"no way from {game.screen} to the menu")

    def go_somewhere_rare(self):
        """From the menu, to where luck alone would seldom lead."""
        game, random, roll = self.game, self.random, self.random.random()
        if roll < 0.2:
            game.app.open(random.choice(list(Way)))
        elif roll < 0.25:
            game.app.open(random.choice(list(Way)), built_in("chocolate").asking(squares=True))
        elif roll < 0.33:
            game.scene.push(game.session.lobby.play_friend(("Host", "Guest")))
            game.app.step([], 0)
        elif roll < 0.345:
            game.scene.push(game.session.lobby.daily(game.today - timedelta(30)))
            game.app.step([], 0)
        elif roll < 0.36:
            game.scene.push(random.choice((Screen.CALENDAR, Screen.LESSONS)))
            game.app.step([], 0)
        elif roll < 0.39:
            game.scene.push(game.session.lobby.daily(game.today))
            game.app.step([], 0)
        elif roll < 0.46:
            lobby, sort = game.session.lobby, random.choice(list(SORTS))
            series = lobby.rush(RUSH) if random.random() < 0.5 else lobby.drill(sort)
            game.scene.push(random.choice((series, Review(series.round))))
            game.app.step([], 0)

    def play(self, events):
        game, random = self.game, self.random
        while self.sent < events:
            moves = random.choices(self.moves, self.weights, k=random.randint(1, 3))
            batch = [event for move in moves for event in move()]
            game.hasty = random.random() < 0.1
            game.step(batch)
            game.hasty = False
            game.context.jobs.wait()  # or the run would not repeat
            self.sent += len(batch)
            game.app.running = True  # it may have chosen Quit
            if random.random() < 0.4:
                self.pass_time()
            self.screens[game.screen] += 1
            if game.screen == "Round":
                self.screens[game.round.mode.key] += 1
                self.check_round()
            if random.random() < 0.03:
                self.check_saved_state()
            if random.random() < 0.02:
                self.go_to_the_menu()
                self.go_somewhere_rare()
        game.close()
        return self.screens


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    deal_at_once()
    total = int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000
    seed = int(sys.argv[2]) if len(sys.argv) > 2 else 0
    with tempfile.TemporaryDirectory() as folder:
        visits = RandomPlayer(Path(folder), seed).play(total)
    print(f"{total:,} events, no fault.", dict(visits))
