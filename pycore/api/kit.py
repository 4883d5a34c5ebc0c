"""Set an assignment: its kit, its self-check, and the test pack."""

from pkgutil import get_data

from pycore.api import endpoint
from pycore.api.session import open_list
from pycore.base.data_block import BODY
from pycore.kit import contents
from pycore.kit.archive import Files, under, unpacked, zipped
from pycore.kit.contents import Kit
from pycore.kit.criteria import criteria
from pycore.kit.pack import pack_part, pack_zip
from pycore.kit.setting import setting_for
from pycore.messages.check import PackPart
from pycore.messages.kit import KitExample, KitPreview, KitSpec
from pycore.messages.lists import ListSpec
from pycore.messages.solving import Rule
from pycore.solving.assignments import ASSIGNMENTS
from pycore.solving.course import course_in


@endpoint
def preview(spec: KitSpec) -> KitPreview:
    """What a kit would hold. The checker's part of the page stays packed."""
    kit = _kit(spec, {})
    first = kit.samples[0]
    return KitPreview(
        handout=kit.handout,
        students=list(kit.students(BODY)),
        staff=list(kit.staff(seed=0)),
        notes=kit.notes,
        rubric=criteria(kit.setting),
        example=KitExample(
            typed="".join(kit.setting.given(first.query).values()), output=first.answer
        ),
    )


@endpoint
def students(spec: KitSpec, page: bytes) -> list[bytes]:
    """`page` is this page as it was built."""
    return [zipped(under("students", _kit(spec, _sources()).students(page)))]


@endpoint
def staff(spec: KitSpec, seed: int) -> list[bytes]:
    return [zipped(under("staff", _kit(spec, _sources()).staff(int(seed), spec["course"])))]


@endpoint
def new_seed() -> int:
    return contents.new_seed()


@endpoint
def self_check(spec: KitSpec) -> list[bytes]:
    return [_kit(spec, _sources()).checker]


@endpoint
def pack(course: str, words: ListSpec | None) -> list[bytes]:
    return [pack_zip(course_in(course), open_list(words) if words else None)]


@endpoint
def pack_for(rule: Rule, course: str, words: ListSpec | None) -> PackPart:
    return pack_part(rule, course_in(course), open_list(words) if words else None)


def _kit(spec: KitSpec, sources: Files) -> Kit:
    words = open_list(spec["words"]) if spec["words"] else None
    return Kit(setting_for(ASSIGNMENTS[spec["rule"]], course_in(spec["course"]), words), sources)


def _sources() -> Files:
    """The build makes this package. Outside the page there is none, and the source is at hand."""
    if packed := get_data("checker_sources", "sources.bz2"):
        return unpacked(packed)
    from pycore.kit.gathering import checker_sources

    return checker_sources()
