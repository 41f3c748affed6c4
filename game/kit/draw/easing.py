"""How far a motion has come, from how much of its time has passed."""


def ease_out(share: float) -> float:
    return 1 - (1 - max(0, min(1, share))) ** 3


def ease_in_out(share: float) -> float:
    share = max(0, min(1, share))
    return share * share * (3 - 2 * share)
