"""Enough of `typing` for annotated scripts to run. Nothing here checks a type."""

TYPE_CHECKING = False


class _Form:
    """Stands for a type in any expression."""

    def __class_getitem__(cls, item: object) -> type:
        return cls


def TypeVar(name: str, *constraints: object, **options: object) -> type:
    return _Form


def cast(kind: object, value: object) -> object:
    return value


def final(decorated: object) -> object:
    return decorated


overload = override = final


# The interpreter calls these for `class Box[T]`.
def _GenericAlias(origin: type, parameters: object) -> type:
    return origin


_generic_class_getitem = _GenericAlias


def _generic_init_subclass(cls: type, **options: object) -> None:
    pass


def _type_check(kind: object, message: str) -> object:
    return kind


_NAMES = """Annotated Any AnyStr Callable ClassVar Collection Container Dict Final FrozenSet Generator Generic Hashable
Iterable Iterator List Literal Mapping MutableMapping MutableSequence Never NoReturn Optional Protocol Self Sequence
Set Sized Tuple Type TypeAlias Union"""
globals().update({name: type(name, (_Form,), {}) for name in _NAMES.split()})
