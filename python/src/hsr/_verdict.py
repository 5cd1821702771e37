"""What a check found."""
from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from ._connection import Reply


@dataclass(frozen=True)
class Verdict:
    """True if the image passed. As a string, it is the report that `hsr check` prints."""

    passed: bool
    wrong_pixels: int
    """Allowed or not."""
    allowed_pixels: int
    causes: dict[str, int]
    smallest_allow: str | None
    """The least `allow` that passes, if the errors are no more than rounding."""
    hint: str | None
    """A mix-up of conventions that would explain the errors."""
    json: dict[str, Any] = field(repr=False)
    """All that `hsr check --json` prints."""
    report: str = field(repr=False)
    diff_png: bytes | None = field(repr=False)
    """If it failed: a picture of the wrong pixels, coloured by cause."""

    def __bool__(self) -> bool:
        return self.passed

    def __str__(self) -> str:
        return self.report


def verdict_in(reply: Reply) -> Verdict:
    reply.warn_of_notes()
    return Verdict(
        passed=reply.json["passed"],
        wrong_pixels=reply.json["wrongPixels"],
        allowed_pixels=reply.json["allowedPixels"],
        causes=reply.json["causes"],
        smallest_allow=reply.json["smallestAllow"],
        hint=reply.json["hint"],
        json=reply.json,
        report=reply.text.strip(),
        diff_png=reply.png,
    )
