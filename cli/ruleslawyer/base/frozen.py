"""Dicts and lists that cannot be changed, for the package's results. A copy of one is an ordinary one."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from typing import Any, NoReturn

import yaml


def _refuse(*_arguments: object, **_keywords: object) -> NoReturn:
    raise TypeError("a result cannot be changed; change a copy")


class _Frozen:
    __setitem__ = __delitem__ = __ior__ = __iadd__ = __imul__ = clear = pop = _refuse

    def __deepcopy__(self, _memo: object) -> Any:
        return plain(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return frozen, (plain(self),)


class _Dict(_Frozen, dict[Any, Any]):
    popitem = setdefault = update = _refuse
    __copy__ = dict.copy


class _List(_Frozen, list[Any]):
    append = extend = insert = remove = reverse = sort = _refuse
    __copy__ = list.copy


for _dumper in (yaml.SafeDumper, yaml.Dumper):
    _dumper.add_representer(_Dict, yaml.SafeDumper.represent_dict)
    _dumper.add_representer(_List, yaml.SafeDumper.represent_list)


def frozen(value: Any) -> Any:
    if type(value) is dict:
        return _Dict((key, frozen(each)) for key, each in value.items())
    return _List(map(frozen, value)) if type(value) is list else value


def plain(value: Any) -> Any:
    """A result, or any part of one, as ordinary data."""
    if isinstance(value, Mapping):
        return {key: plain(each) for key, each in value.items()}
    if is_dataclass(value):
        return {each.name: plain(getattr(value, each.name)) for each in fields(value)}
    if isinstance(value, list | tuple):
        return (list if isinstance(value, list) else tuple)(map(plain, value))
    return value


class Result:
    """For a frozen dataclass that holds dicts or lists."""

    def __post_init__(self) -> None:
        vars(self).update({name: frozen(value) for name, value in vars(self).items()})
