"""Live views of an object's children, lists and resources."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from . import host


class Collection:
    """A list that a property holds, such as a group's transforms or a polygon's points."""

    def __init__(self, owner: Any, member: Any) -> None:
        self._owner, self._member = owner, member

    def _items(self) -> list[Any]:
        items = self._member.read(self._owner)
        return items if isinstance(items, list) else []

    def _replace(self, items: Iterable[Any]) -> None:
        self._member.write(self._owner, items if isinstance(items, str) else list(items))

    @property
    def Count(self) -> int:
        return len(self)

    def Add(self, item: Any) -> None:
        self._replace([*self, item])

    def Insert(self, index: int, item: Any) -> None:
        items = self._items()
        items.insert(index, item)
        self._replace(items)

    def Remove(self, item: Any) -> bool:
        """Takes an item out, and says whether it was there."""
        at = self.IndexOf(item)
        if at >= 0:
            self.RemoveAt(at)
        return at >= 0

    def RemoveAt(self, index: int) -> None:
        items = self._items()
        del items[index]
        self._replace(items)

    def Clear(self) -> None:
        self._replace([])

    def Contains(self, item: Any) -> bool:
        return item in self

    def IndexOf(self, item: Any) -> int:
        """Where an item is, or -1."""
        items = self._items()
        return items.index(item) if item in items else -1

    def __len__(self) -> int:
        return len(self._items())

    def __iter__(self) -> Iterator[Any]:
        """Goes over the items that there are now, so the loop may change the list."""
        return iter(self._items())

    def __contains__(self, item: Any) -> bool:
        return item in self._items()

    def __getitem__(self, index: Any) -> Any:
        return self._items()[index]

    def __setitem__(self, index: int, item: Any) -> None:
        items = self._items()
        items[index] = item
        self._replace(items)

    def __repr__(self) -> str:
        return repr(self._items())


class UIElementCollection(Collection):
    """A panel's children. One that is taken out can be added again, and is freed once no script refers to it."""

    def _items(self) -> list[Any]:
        return list(host.children(self._owner))

    def _replace(self, items: Iterable[Any]) -> None:
        wanted = list(items)
        for child in self:
            host.detach(child)
        for child in wanted:
            self.Add(child)

    def Add(self, item: Any) -> None:
        host.insert(self._owner, None, item)

    def Insert(self, index: int, item: Any) -> None:
        host.insert(self._owner, index, item)

    def Remove(self, item: Any) -> bool:
        is_child = item in self
        if is_child:
            host.detach(item)
        return is_child

    def RemoveAt(self, index: int) -> None:
        host.detach(self[index])

    def __len__(self) -> int:
        return int(host.child_count(self._owner))

    def __contains__(self, item: Any) -> bool:
        return isinstance(item, host.Handle) and host.exists(item) and getattr(item, "Parent", None) is self._owner

    def __getitem__(self, index: Any) -> Any:
        child = host.child(self._owner, index) if isinstance(index, int) and index >= 0 else None
        return self._items()[index] if child is None else child

    def __setitem__(self, index: int, item: Any) -> None:
        old = self[index]
        if old is not item:
            self.Insert(index % len(self), item)
            host.detach(old)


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
