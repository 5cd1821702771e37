from pathlib import Path
from typing import Any

import numpy as np
import pytest

import hsr
from hsr.testing import assert_visibility
from shapes import CALIBRATED, FACES, IDS, MATRIX, VERTICES

DEPTH = np.array([4, 8, 8, 0])[IDS]
ONE_WRONG = np.where(np.arange(IDS.size).reshape(IDS.shape) == 0, 2, IDS)


@pytest.mark.parametrize("images", [
    {"ids": IDS},
    {"ids": IDS.tolist(), "depth": DEPTH.astype(np.float32), "depth_kind": "z"},
    {"ids": (IDS + 1).astype(np.uint8)[::-1], "id_base": 1, "flip_y": True},
    {"depth": (5000 * DEPTH).astype(np.uint16), "depth_scale": 5000},
    {"ids": IDS[None, ..., None], "depth": np.where(IDS < 0, -1.0, DEPTH)[None, ..., None], "renderer": "pytorch3d"},
])
def test_right_images_pass_as_they_are_stored(images: dict[str, Any]) -> None:
    verdict = assert_visibility(VERTICES, FACES, **images, **CALIBRATED)
    assert verdict and verdict.wrong_pixels == 0 and verdict.diff_png is None


def test_a_check_follows_a_lens() -> None:
    lens = {**CALIBRATED, "distortion": [2.0, 0, 0, 0]}
    image = hsr.render(VERTICES, FACES, **lens, size=IDS.shape[::-1])
    assert hsr.check(VERTICES, FACES, image.ids, image.depth("z"), depth_kind="z", **lens)
    assert not hsr.check(VERTICES, FACES, image.ids, **CALIBRATED)
    assert not hsr.check(VERTICES, FACES, IDS, **lens)


def test_a_wrong_image_gives_a_false_verdict() -> None:
    verdict = hsr.Scene(VERTICES, FACES).check(ONE_WRONG, matrix=MATRIX)
    assert not verdict and not verdict.passed
    assert (verdict.wrong_pixels, verdict.allowed_pixels, verdict.causes) == (1, 0, {"wrong": 1})
    assert verdict.json["worst"]["wrong"]["given"] == 2
    assert str(verdict).endswith("FAILED: 1 wrong pixel not allowed.")
    assert not hsr.check(VERTICES, FACES, IDS, DEPTH * 1.01, depth_kind="z", **CALIBRATED)


def test_an_allowance_holds_for_its_own_call_alone() -> None:
    other_side = IDS.copy()
    other_side[0, 2] = 2
    assert hsr.check(VERTICES, FACES, other_side, matrix=MATRIX, allow="edge=1/256").allowed_pixels == 1
    verdict = hsr.check(VERTICES, FACES, other_side, matrix=MATRIX)
    assert not verdict
    assert hsr.check(VERTICES, FACES, other_side, matrix=MATRIX, allow=verdict.smallest_allow)


def test_no_option_reaches_the_next_call_even_from_a_refused_one() -> None:
    stored: dict[str, Any] = {"flip_y": True, "id_base": 1, "allow_empty": True, "cull": True, "allow": "edge=1/2"}
    hsr.check(VERTICES, FACES, IDS, near=5, **stored, **CALIBRATED)
    with pytest.raises(ValueError, match="--depth-scale"):
        hsr.check(VERTICES, FACES, IDS, **stored, **CALIBRATED, depth_scale=-1)
    verdict = hsr.check(VERTICES, FACES, IDS, matrix=MATRIX)
    assert verdict and verdict.json["allow"] == "none"
    with pytest.raises(ValueError, match="nothing is in view"):
        hsr.check([], [], np.full_like(IDS, -1), matrix=MATRIX)


def test_a_failed_assertion_has_the_causes_and_a_picture(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    for diff in (None, tmp_path / "new" / "mine.png"):
        with pytest.raises(AssertionError, match=r"\(red\) +1 +0") as caught:
            assert_visibility(VERTICES, FACES, ONE_WRONG, matrix=MATRIX, diff=diff)
        picture = Path(str(caught.value).split("drawn in ")[1])
        assert picture.read_bytes().startswith(b"\x89PNG") and diff in (None, picture)


@pytest.mark.parametrize("arguments, sentence", [
    ({"matrix": MATRIX}, "nothing to check"),
    ({"ids": IDS}, "needs the renderer's own view"),
    ({"ids": IDS, "matrix": MATRIX, "size": (4, 8)}, "axes may be swapped"),
    ({"ids": IDS, "matrix": MATRIX, "allow": "edge=9"}, "edge must be"),
    ({"ids": np.full_like(IDS, -1), **CALIBRATED, "t": [0, 0, -99]}, "nothing is in view"),
    ({"depth": DEPTH * 1.0, **CALIBRATED}, "depend on the clipping planes"),
])
def test_what_cannot_be_judged_does_not_pass(arguments: dict[str, Any], sentence: str) -> None:
    with pytest.raises(ValueError, match=sentence):
        assert_visibility(VERTICES, FACES, **arguments)
