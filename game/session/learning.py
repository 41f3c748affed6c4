"""Which lessons are done. Nothing is locked, so that is all there is to keep."""

from game.play.lessons.course import LESSONS, Lesson
from game.store.settings import load_settings
from game.store.store import Store


class Learning:
    def __init__(self, store: Store) -> None:
        self._store = store

    def is_done(self, lesson: Lesson) -> bool:
        return lesson.key in self._store.settings.lessons_done

    @property
    def done(self) -> list[Lesson]:
        return [lesson for lesson in LESSONS if self.is_done(lesson)]

    def mark_done(self, lesson: Lesson) -> None:
        # Another window may have finished a lesson since this one read the settings.
        saved = load_settings(self._store.database).lessons_done
        known = [*saved, *self._store.settings.lessons_done, lesson.key]
        self._store.change(lessons_done=[each.key for each in LESSONS if each.key in known])
