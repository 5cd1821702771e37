# mypy: enable-incomplete-feature=Unpack
"""Assertions for the tests of a renderer, in pytest or any other runner."""
from __future__ import annotations

import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

from ._arrays import Numbers
from ._keywords import CheckKeywords, FileName
from ._scene import check
from ._verdict import Verdict

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["assert_visibility"]


def assert_visibility(
    vertices: Numbers,
    faces: Numbers,
    ids: Numbers | None = None,
    depth: Numbers | None = None,
    *,
    diff: FileName | None = None,
    **keywords: Unpack[CheckKeywords],
) -> Verdict:
    """Fails where `hsr.check` does, with the causes and a picture: at `diff`, or else in a new temporary folder."""
    __tracebackhide__ = True
    verdict = check(vertices, faces, ids, depth, **keywords)
    if not verdict.passed:
        raise AssertionError(f"{verdict}\n{_save_picture(verdict, diff)}")
    return verdict


def _save_picture(verdict: Verdict, diff: FileName | None) -> str:
    try:
        path = Path(tempfile.mkdtemp(prefix="hsr-"), "diff.png") if diff is None else Path(diff)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(verdict.diff_png or b"")
    except OSError as fault:
        return f"The picture of the wrong pixels could not be saved: {fault}"
    return f"The wrong pixels are drawn in {path}"
