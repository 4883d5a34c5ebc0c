"""The text that a person sees in a Word document.

mammoth reads it, and leaves out tracked deletions. It knows nothing of hidden text, so that is
taken out of the document first.
"""

import re
from typing import TYPE_CHECKING

from pycore.base.errors import InputError
from pycore.reading.damage import refused_if_damaged
from pycore.reading.decoding import SAVE_AS_TEXT, plain_line_ends
from pycore.reading.office import UNBROKEN_HYPHEN, Parts, zipped

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

MAIN_PART = r"word/document\w*\.xml"
_STYLES_PART = r"word/styles\d*\.xml"
_MOST_TAGS = 1_000_000  # mammoth holds them all in memory, several times over


def word_text(parts: Parts) -> tuple[str, bool]:
    """The text, and whether any hidden text was left out of it."""
    check_length(parts)
    with refused_if_damaged("Word document"):
        seen, hides_something = _as_seen(parts)
    return mammoth_text(seen), hides_something


def check_length(parts: Parts) -> None:
    if sum(part.count(b"<") for part in parts.values()) > _MOST_TAGS:
        raise InputError(f"The Word document is too long to read. {SAVE_AS_TEXT}")


def mammoth_text(parts: Parts) -> str:
    from mammoth import convert_to_html, documents, transforms

    from pycore.reading.html import html_text

    no_footnotes = transforms.element_of_type(documents.NoteReference, lambda _: documents.text(""))
    with refused_if_damaged("Word document"):
        html = convert_to_html(
            zipped(parts),
            style_map="br[type='page'] => br\nbr[type='column'] => br",
            include_default_style_map=False,
            include_embedded_style_map=False,
            ignore_empty_paragraphs=False,
            convert_image=lambda _: [],
            transform_document=no_footnotes,
        )
    return plain_line_ends(html_text(html.value).replace(UNBROKEN_HYPHEN, "-"))


def _as_seen(parts: Parts) -> tuple[Parts, bool]:
    # The parts have been through refuse_entities.
    from xml.etree.ElementTree import fromstring, tostring

    name = min(name for name in parts if re.fullmatch(MAIN_PART, name))
    styles = next((parts[name] for name in parts if re.fullmatch(_STYLES_PART, name)), b"<none/>")
    root = fromstring(parts[name])
    document = _Document(root, fromstring(styles))
    document.visit(root, table=False, paragraph=False)
    changed = {name: tostring(root)} if document.is_changed else {}
    return parts | changed, document.hides_something


class _Document:
    """Changes a document's tree so that mammoth finds in it just what Word shows."""

    def __init__(self, root: "Element", styles: "Element") -> None:
        self.is_changed = self.hides_something = False
        self._w = w = root.tag[: root.tag.find("}") + 1]  # Strict has a namespace of its own
        every = styles.findall(f"{w}style")
        self._styles = {style.get(f"{w}styleId"): style for style in every}
        self._usual = {
            style.get(f"{w}type"): style.get(f"{w}styleId")
            for style in every
            if style.get(f"{w}default") in ("1", "true", "on")
        }
        self._all_hidden = bool(self._switch(styles, "docDefaults/rPrDefault/rPr/vanish"))

    def visit(self, parent: "Element", table: bool, paragraph: bool) -> None:
        """`table` and `paragraph` say whether the styles of those around `parent` hide text."""
        kind = parent.tag.removeprefix(self._w)
        if kind == "altChunk":
            raise InputError(
                "The Word document holds another file in place of some of its text. "
                "Open it in Word and save it again."
            )
        if kind == "tbl":
            table = self._style_hides(parent, "tblPr/tblStyle", "table")
        elif kind == "p":
            paragraph = self._style_hides(parent, "pPr/pStyle", "paragraph")
        shown = [child for child in parent if not self._is_hidden(child, table != paragraph)]
        if len(shown) < len(parent):
            self.is_changed = self.hides_something = True
            parent[:] = shown
        for child in shown:
            self.visit(child, table, paragraph)
        if kind == "r":
            self._show_text_boxes(parent)

    def _is_hidden(self, element: "Element", by_outer_styles: bool) -> bool:
        if element.tag == f"{self._w}tr":
            return bool(self._switch(element, "trPr/hidden"))
        if element.tag != f"{self._w}r":
            return False
        if (own := self._switch(element, "rPr/vanish")) is not None:
            return own
        # Among styles it is a toggle: a hidden style inside another shows the text again.
        by_style = self._style_hides(element, "rPr/rStyle", "character")
        return self._all_hidden or by_style != by_outer_styles

    def _style_hides(self, element: "Element", path: str, kind: str) -> bool:
        name, passed = self._value(element, path) or self._usual.get(kind), set()
        while name and name in self._styles and name not in passed:
            passed.add(name)
            if (hides := self._switch(self._styles[name], "rPr/vanish")) is not None:
                return hides
            name = self._value(self._styles[name], "basedOn")
        return False

    def _show_text_boxes(self, run: "Element") -> None:
        """mammoth reads only the copy of a text box that Word adds for older programs."""
        boxes = list(run.iter(f"{self._w}txbxContent"))
        if boxes and next(run.iter(f"{self._w}pict"), None) is None:
            run.append(run.makeelement(f"{self._w}pict", {}))
            run[-1].extend(boxes)
            self.is_changed = True

    def _switch(self, element: "Element", path: str) -> bool | None:
        value = self._value(element, path)
        return None if value is None else value not in ("0", "false", "off")

    def _value(self, element: "Element", path: str) -> str | None:
        """None if there is no such property, and empty if it has no value."""
        for step in path.split("/"):
            found = element.find(self._w + step)
            if found is None:
                return None
            element = found
        return element.get(f"{self._w}val", "")
