import copy
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import hsr
from shapes import CALIBRATED, FACES, IDS, K, MATRIX, SIZE, VERTICES


def test_ids_are_an_ordinary_int32_array() -> None:
    image = hsr.render(VERTICES, FACES, matrix=MATRIX, size=SIZE)
    assert_array_equal(image.ids, IDS)
    assert image.ids.dtype == np.int32 and image.ids.flags.writeable and image.ids.flags.c_contiguous
    assert_array_equal(image.matrix, MATRIX)


def test_the_other_arrays() -> None:
    image = hsr.Scene(VERTICES, FACES).render(size=SIZE, **CALIBRATED)
    assert_array_equal(image.ids, IDS)
    assert_allclose(image.depth("z"), np.array([4, 8, 8, np.nan])[IDS])
    assert_allclose(image.depth("range")[2, 4], np.linalg.norm([0.5, 0.5, 4]))
    assert_allclose(image.barycentric()[2, 4] @ VERTICES[:3], [0.5, 0.5, 4])
    assert_allclose(image.normals(), np.array([[0, 0, 1], [0, 0, -1], [0, 0, -1], [np.nan] * 3])[IDS])
    assert image.visible_vertices().tolist() == [True, True, False, False, True, True, True]
    assert hsr.render(VERTICES, FACES, matrix=MATRIX, size=SIZE, cull=True).visible_faces().tolist() == [0, 1, 1]


class Tensor:
    def __init__(self, values: Any) -> None:
        self.values = values

    def __array__(self, dtype: Any = None, copy: Any = None) -> Any:
        return self.values


@pytest.mark.parametrize("form", [
    lambda array: array.tolist(),
    lambda array: array.astype(np.float32),
    lambda array: array.astype(">f8"),
    lambda array: np.asfortranarray(array),
    lambda array: np.repeat(array, 2, axis=1)[:, ::2],
    lambda array: array[None],
    Tensor,
])
def test_arrays_may_come_in_any_form(form: Any) -> None:
    image = hsr.render(form(VERTICES), form(FACES), matrix=form(MATRIX), size=form(np.array([SIZE])))
    assert_array_equal(image.ids, IDS)


def test_no_number_is_rounded_on_its_way() -> None:
    matrix = np.random.default_rng(1).normal(size=(4, 4))
    for precision in ("f8", "f4"):
        given = matrix.astype(precision)
        assert_array_equal(hsr.render(VERTICES, FACES, matrix=given, clip="opengl", size=SIZE).matrix, given)


def test_an_empty_mesh_shows_nothing() -> None:
    image = hsr.render([], [], matrix=MATRIX, size=SIZE)
    assert (image.ids == -1).all() and image.visible_vertices().shape == (0,)


def test_a_change_to_the_arrays_reaches_the_next_call_but_no_scene() -> None:
    vertices = VERTICES.copy()
    scene = hsr.Scene(vertices, FACES)
    image = hsr.render(vertices, FACES, matrix=MATRIX, size=SIZE)
    vertices[:, 2] *= -1
    assert (hsr.render(vertices, FACES, matrix=MATRIX, size=SIZE).ids == -1).all()
    assert_array_equal(scene.render(matrix=MATRIX, size=SIZE).ids, IDS)
    assert image.depth("z")[2, 4] == 4


def write_colmap(folder: Path, second_x: float) -> None:
    folder.mkdir(exist_ok=True)
    (folder / "cameras.txt").write_text("1 PINHOLE 8 4 4 4 4 2\n")
    (folder / "images.txt").write_text(f"1 1 0 0 0 0 0 0 1 a.png\n\n2 1 0 0 0 {second_x} 0 0 1 b.png\n\n")


def test_a_camera_file_is_found_from_the_present_folder_and_read_again_when_it_changes(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    scene = hsr.Scene(VERTICES, FACES)
    monkeypatch.chdir(tmp_path)
    folder = Path("modèle 'one'")
    write_colmap(folder, second_x=100)
    assert hsr.frames(folder) == ["a", "b"]
    assert_array_equal(scene.render(camera=folder, frame="a").ids, IDS)
    earlier = scene.render(camera=str(folder), frame="b")
    assert (earlier.ids == -1).all()
    write_colmap(folder, second_x=0)
    assert np.isnan(earlier.depth("z")).all()
    without_its_frame = copy.copy(earlier)
    for _ in range(2):
        with pytest.raises(ValueError, match="has changed"):
            without_its_frame.depth("z")
    assert_array_equal(scene.render(camera=folder, frame="b").ids, IDS)
    with pytest.raises(ValueError, match="2 frames"):
        scene.render(camera=folder)


def test_a_calibration_may_be_a_projection_or_a_camera_to_world_matrix() -> None:
    scene = hsr.Scene(VERTICES, FACES)
    assert_array_equal(scene.render(P=-2 * K @ np.eye(3, 4), pixel_centre=0, size=SIZE).ids, IDS)
    placed = np.diag([1, -1, -1, 1])
    assert_array_equal(scene.render(K=K, camera_to_world=placed, axes="opengl", pixel_centre=0, size=SIZE).ids, IDS)


def test_a_camera_file_needs_its_world_and_warns_of_its_notes(tmp_path: Path) -> None:
    camera = tmp_path / "transforms.json"
    frame = {"transform_matrix": np.diag([1, 1, 1, 1]).tolist()}
    content = {"w": 8, "h": 4, "fl_x": 4, "applied_transform": np.diag([1, -1, -1, 1]).tolist(), "frames": [frame]}
    camera.write_text(json.dumps(content | {"weather": "fine"}))
    scene = hsr.Scene(VERTICES, FACES)
    assert hsr.frames(camera) == ["0"]
    with pytest.raises(ValueError, match="applied_transform"):
        scene.render(camera=camera)
    with pytest.warns(UserWarning, match="weather"):
        assert_array_equal(scene.render(camera=camera, world="original").ids, IDS)
    with pytest.warns(UserWarning, match="weather"):
        assert not scene.check(IDS, camera=camera, world="file", allow_empty=True)


def test_a_lens_gives_the_arrays_of_the_command_line(tmp_path: Path) -> None:
    lens: Any = {"K": np.multiply(K, [[10], [10], [1]]).tolist(), "R": [0, 0.1, 0], "t": [0, 0, 1]}
    lens |= {"pixel_centre": 0.5, "distortion": [0.2, 0, 0.01, 0]}
    (tmp_path / "lens.json").write_text(json.dumps(lens))
    lines = [f"v {x} {y} {z}" for x, y, z in VERTICES] + [f"f {a} {b} {c}" for a, b, c in FACES + 1]
    (tmp_path / "mesh.obj").write_text("\n".join(lines))
    command = "render mesh.obj --camera lens.json --size 80x40 --ids ids.npy --depth z.npy --depth-kind z"
    command += " --visible-vertices v.npy"
    subprocess.run([sys.executable, "-m", "hsr", *command.split()], cwd=tmp_path, check=True)
    image = hsr.render(VERTICES, FACES, size=(80, 40), **lens)
    assert_array_equal(image.ids, np.load(tmp_path / "ids.npy"))
    assert_array_equal(image.depth("z"), np.load(tmp_path / "z.npy"))
    assert_array_equal(image.visible_vertices(), np.load(tmp_path / "v.npy"))
    assert (image.ids != hsr.render(VERTICES, FACES, size=(80, 40), **lens | {"distortion": None}).ids).any()


@pytest.mark.parametrize("change, sentence", [
    ({"vertices": VERTICES.T}, r"vertices must have the shape \(N, 3\), not \(3, 7\)"),
    ({"vertices": VERTICES * [1, 1, np.nan]}, "is not finite"),
    ({"vertices": VERTICES + 1j}, "integers or floats"),
    ({"faces": [0, 1, 2]}, "shape"),
    ({"faces": [[0, 1, 2], [0, 1]]}, "at least 3 corners, not 2"),
    ({"faces": [[0, 1, 2], [0, 1, 2, 2.5]]}, "face 1 names vertex 2.5"),
    ({"faces": np.tile(FACES, (2, 1)).T}, "transposing"),
    ({"faces": np.c_[[3, 3], FACES[1:]]}, "VTK"),
    ({"faces": [[0, 1, 7]]}, "face 0 names vertex 7, but there are 7 vertices"),
    ({"faces": [[0, 1, -1]]}, "names vertex -1"),
    ({"faces": [[0, 1, 2 + 2**32]]}, "is no index"),
    ({"faces": [[0, 1, 2.5]]}, "is no index"),
    ({"matrix": np.zeros((4, 4))}, "singular"),
    ({"matrix": MATRIX.reshape(2, 8)}, r"not \(2, 8\)"),
    ({"matrix": MATRIX * np.nan}, "finite"),
    ({"matrix": [MATRIX, MATRIX]}, "too much for one view"),
    ({"size": (0, 6)}, "0x6"),
    ({"clip": "vulkan"}, "is not one of"),
    ({"fov": 40}, "is the whole view"),
    ({"matrix": None, "camera": "missing.json"}, "missing.json: no such file"),
    ({"matrix": None, **CALIBRATED, "pixel_centre": None}, "pixel_centre is missing"),
    ({"matrix": None, **CALIBRATED, "R": np.ones((3, 3))}, "not a rotation"),
    ({"matrix": None, **CALIBRATED, "size": None}, "size"),
    ({"matrix": None, **CALIBRATED, "camera": "a.json"}, "a calibration is the whole view"),
    ({"matrix": None, "K": K, "camera_to_world": np.eye(4), "pixel_centre": 0}, "axes is missing"),
])
def test_bad_input_gets_one_sentence_and_does_no_harm(change: dict[str, Any], sentence: str) -> None:
    good: dict[str, Any] = {"vertices": VERTICES, "faces": FACES, "matrix": MATRIX, "size": SIZE}
    with pytest.raises(ValueError, match=sentence) as caught:
        hsr.render(**good | change)
    assert "\n" not in str(caught.value) and "java." not in str(caught.value)
    assert_array_equal(hsr.render(**good).ids, IDS)


def test_an_unknown_keyword_is_not_passed_over() -> None:
    with pytest.raises(TypeError, match="'flip_y'"):
        hsr.render(VERTICES, FACES, flip_y=True)  # type: ignore[call-arg]
