"""A live view of an element's resources."""

from __future__ import annotations

from . import host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class ResourceDictionary:
    """An element's resources. Reading a key looks in its ancestors' too."""

    def __init__(self, owner: Any) -> None:
        self._owner = owner

    def Add(self, key: str, value: Any) -> None:
        host.add_resource(self._owner, key, value)

    def Remove(self, key: str) -> bool:
        return bool(host.remove_resource(self._owner, key))

    def Contains(self, key: str) -> bool:
        return key in self

    def __contains__(self, key: str) -> bool:
        return host.resource(self._owner, key) is not None

    def __getitem__(self, key: str) -> Any:
        value = host.resource(self._owner, key)
        if value is None:
            raise KeyError(key)
        return value

    def __setitem__(self, key: str, value: Any) -> None:
        self.Remove(key)
        self.Add(key, value)
