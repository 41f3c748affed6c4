"""A rule for the whole source, which keeps it right on every Python that it supports."""

import pkgutil
from enum import EnumType
from importlib import import_module

import game


def every_enum():
    names = {found.name for found in pkgutil.walk_packages(game.__path__, "game.")}
    for name in names - {"game.__main__"}:
        for defined in vars(import_module(name)).values():
            if isinstance(defined, EnumType) and defined.__module__ == name:
                yield defined


def test_the_value_of_every_enum_is_a_number_or_a_text():
    """Python takes a tuple for arguments, and before 3.11.3 made a bare object of an empty one."""
    members = [member for enum in every_enum() for member in enum]
    assert len(members) > 100
    assert [member for member in members if type(member.value) not in (int, str)] == []
