"""Counts and times as the player reads them."""


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def spell_time(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"


def clock_name(limit: int) -> str:
    return "Stopwatch" if not limit else "1 minute" if limit == 60 else f"{limit // 60} minutes"
