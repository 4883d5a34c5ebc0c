"""A program's streams are files, so that nothing that it leaves behind can keep us waiting."""

import os
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import BinaryIO


class Streams:
    """A host reads `input` by its name, and reports in `events`."""

    def __init__(self, folder: str) -> None:
        os.makedirs(folder)
        self.folder, self.input = folder, os.path.join(folder, "input")
        self.output, self.errors, self.events = map(self._open, ("output", "errors", "events"))
        self._typed = self._open("input")

    def _open(self, name: str) -> BinaryIO:
        return open(os.path.join(self.folder, name), "a+b", buffering=0)

    def begin(self, typed: str) -> None:
        for file in self.output, self.errors, self.events, self._typed:
            if size(file):
                file.truncate(0)
                file.seek(0)
        self._typed.write(typed.encode())


def size(file: BinaryIO) -> int:
    return os.fstat(file.fileno()).st_size


def head(file: BinaryIO, most: int) -> bytes:
    file.seek(0)
    return file.read(min(most, size(file)))


def as_text(data: bytes) -> str:
    r"""
    >>> as_text(b"\xef\xbb\xbfone\r\ntwo\xff")
    'one\ntwo�'
    """
    return data.decode("utf-8-sig", "replace").replace("\r\n", "\n").replace("\r", "\n")


def in_characters(data: bytes, offsets: Sequence[int]) -> list[int]:
    """
    >>> in_characters("é? ü! ".encode(), [4, 8])
    [3, 6]
    """
    return list(accumulate(len(as_text(data[a:b])) for a, b in pairwise([0, *offsets])))
