"""RustPython's XML parser gives a part of a malformed document, and no error. This checks the document first."""

from __future__ import annotations

from . import host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def install(element_tree: Any) -> None:
    """Gives the module `xml.etree.ElementTree` an `XMLParser` that refuses what is not well-formed."""
    unchecked = element_tree.XMLParser

    class XMLParser:
        def __init__(self, **options: Any) -> None:
            self._parser = unchecked(**options)
            self._chunks: list[Any] = []

        def feed(self, data: str | bytes) -> None:
            self._chunks.append(data)

        def flush(self) -> None:
            pass

        def close(self) -> Any:
            is_text = all(isinstance(chunk, str) for chunk in self._chunks)
            text, problem = host.check_xml("".join(self._chunks).encode() if is_text else b"".join(self._chunks))
            if problem is not None:
                message, line, column = problem
                error = element_tree.ParseError(message)
                error.position = line, column
                raise error
            self._parser.feed(text)
            return self._parser.close()

        def __getattr__(self, name: str) -> Any:
            # With this, `parse` would pass `feed` and `close` by.
            if name == "_parse_whole":
                raise AttributeError(name)
            return getattr(self._parser, name)

    element_tree.XMLParser = XMLParser
