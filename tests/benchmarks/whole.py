"""The whole game, or a bare pygame window, as a process: start-up, idle CPU and memory.

It imports as little as it can, since its own start-up is being timed.
"""

import os
import sys
import time

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pygame

SETTLE, WATCH = 2, 8  # seconds
which, measure = sys.argv[1:]


def finish(result):
    print(str(result).replace("'", '"'), flush=True)
    os._exit(0)


def watch():
    time.sleep(SETTLE)
    if measure == "unfocused":
        pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
        time.sleep(0.5)
    start = time.process_time()
    time.sleep(WATCH)
    cpu = 100 * (time.process_time() - start) / WATCH
    with open("/proc/self/statm") as status:  # noqa: PTH123
        finish({"cpu": cpu, "memory": int(status.read().split()[1]) * 4096 / 1e6})


def first_frame_drawn():
    if measure == "launch":
        finish(time.time())
    from threading import Thread

    Thread(target=watch).start()


if which == "bare":
    pygame.display.init()
    os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # the game's own shortcut, to be fair
    pygame.font.init()
    window = pygame.Window("bare", (1280, 720), resizable=True)
    window.get_surface().fill("navy")
    window.get_surface().blit(pygame.Font(None, 30).render("bare", True, "white"))
    window.flip()
    first_frame_drawn()
    clock = pygame.Clock()
    while True:
        pygame.event.get()
        clock.tick(60)
else:
    from game.cli import main
    from game.kit.io.window import Window

    set_title = Window.set_title  # the first thing that follows a flip

    def after_first_flip(window, title):
        Window.set_title = set_title
        first_frame_drawn()
        set_title(window, title)

    Window.set_title = after_first_flip
    main([] if measure == "launch" else ["play"])
