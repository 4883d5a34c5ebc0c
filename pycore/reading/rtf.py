"""The text that a person sees in an RTF document, as striprtf reads it."""

import re

from pycore.base.errors import InputError
from pycore.reading.damage import refused_if_damaged
from pycore.reading.decoding import plain_line_ends
from pycore.reading.office import UNBROKEN_HYPHEN

_SAVE_AS_DOCX = "Open it and use Save As to make a .docx or plain text (.txt)."
# Hidden, deleted or moved-away text, and what ends it. An escaped backslash starts no command.
_UNSEEN = re.compile(
    r"""(?sx) \\\\ | \\(?P<switch>v|deleted|mvf)(?:1|(?![a-zA-Z\d]))
    (?P<text>(?: [^\\{}]++ | \\(?!(?P=switch)0|(?:plain|cell|nestcell|row)(?![a-z])). )*+)
    (?P<end>(?=\}|\\(?P=switch)0|\\plain))?"""
)
_LONGEST_FONT = 200


def rtf_text(data: bytes) -> tuple[str, bool]:
    """The text, and whether any hidden or deleted text was left out of it."""
    source = rtf_source(data)
    if "\\shptxt" in source:
        raise InputError(f"Text boxes in an RTF document cannot be read. {_SAVE_AS_DOCX}")
    seen = _UNSEEN.sub(_ignored, source)
    # striprtf ignores the rest of a group after \*, and would put a link's address in the text.
    return striprtf_text(seen.replace("\\fldinst", "\\*")), seen != source


def rtf_source(data: bytes) -> str:
    source = data.decode("cp1252", "replace")
    _check_fonts(source)
    return source


def striprtf_text(source: str) -> str:
    from striprtf.striprtf import rtf_to_text

    # Tabs part cells here as in the other documents; striprtf would write "|".
    source = re.sub(r"\\(?:nest)?cell\b", r"\\tab", source)
    with refused_if_damaged("RTF document"):
        text: str = rtf_to_text(source, errors="replace")  # type: ignore[no-untyped-call]
    paired = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return plain_line_ends(paired.replace(UNBROKEN_HYPHEN, "-"))


def _ignored(found: re.Match[str]) -> str:
    """The text as a group that striprtf ignores. To follow it into other groups takes a parser."""
    if not found["switch"]:
        return found[0]
    if found["end"] is None:
        kind = "hidden text" if found["switch"] == "v" else "tracked changes"
        raise InputError(
            f"The RTF document has {kind} that cannot be told from the rest. "
            "Open it and use Save As to make a .docx."
        )
    fonts = re.findall(r"\\f\d+", found["text"])  # the last one goes on, with its code page
    return f"{{\\*{found['text']}}}" + "".join(f"{font} " for font in fonts[-1:])


def _check_fonts(source: str) -> None:
    """striprtf takes minutes over a font table whose entries do not end."""
    from striprtf.striprtf import font_table_group

    table: str = font_table_group(source)  # type: ignore[no-untyped-call]
    unended = table.rpartition(";")[2]
    if "\\fcharset" in unended and len(unended) > _LONGEST_FONT:
        raise InputError(f"The RTF document's font table is damaged. {_SAVE_AS_DOCX}")
