"""The XML parts of a workbook or Word document, made safe for a library to open."""

from io import BytesIO

from pycore.base.errors import InputError
from pycore.reading.decoding import SAVE_AS_TEXT

Parts = dict[str, bytes]

UNBROKEN_HYPHEN = "\u2011"


def refuse_entities(parts: Parts) -> None:
    """Office never writes an entity, and one can expand without bound."""
    from defusedxml import DefusedXmlException
    from defusedxml.ElementTree import ParseError, iterparse

    for part in parts.values():
        try:
            next(iterparse(BytesIO(part), ["start"]))  # they are declared before the first tag
        except DefusedXmlException:
            raise InputError(
                f"The document declares XML entities, which are not safe. {SAVE_AS_TEXT}"
            ) from None
        except (ParseError, LookupError, ValueError):
            continue  # a broken part does no harm, unless a library needs it and says so


def zipped(parts: Parts) -> BytesIO:
    from zipfile import ZipFile, ZipInfo

    file = BytesIO()
    with ZipFile(file, "w") as archive:
        for name, part in parts.items():
            archive.writestr(ZipInfo(name), part)
    return file
