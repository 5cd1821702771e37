"""Scenes from files, of polygons and of objects, and the points that they hide."""
import pickle
import subprocess
import sys
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import hsr
from shapes import CALIBRATED, FACES, IDS, MATRIX, SIZE, VERTICES

POLYGONS = [[0, 1, 2], [3, 4, 5, 6]]
SQUARE = ([[-1, -1, 0], [1, -1, 0], [1, 1, 0], [-1, 1, 0]], [[0, 1, 2, 3]])
AHEAD: dict[str, Any] = {**CALIBRATED, "K": [[40, 0, 39.5], [0, 40, 29.5], [0, 0, 1]], "size": (80, 60)}


def shifted(*steps: Any) -> Any:
    poses = np.tile(np.eye(4), (len(steps), 1, 1))
    poses[:, :3, 3] = steps
    return poses


def test_polygons_are_faces_and_their_triangles_have_the_weights() -> None:
    scene = hsr.Scene(VERTICES, POLYGONS)
    image = scene.render(matrix=MATRIX, size=SIZE)
    assert_array_equal(image.ids, np.minimum(IDS, 1))
    assert_array_equal(image.triangle_ids(), IDS)
    assert_array_equal(scene.triangles, FACES)
    assert [face.tolist() for face in scene.faces] == POLYGONS and image.visible_faces().shape == (2,)
    assert scene.check(image.ids, matrix=MATRIX) and scene.check(IDS, matrix=MATRIX, id_kind="triangle")
    assert not scene.check(IDS, matrix=MATRIX)


@pytest.mark.parametrize("ending", ["obj", "stl"])
def test_a_file_gives_the_image_of_the_command_line_and_is_needed_only_once(tmp_path: Path, ending: str) -> None:
    model = tmp_path / f"my model.{ending}"
    if ending == "obj":
        model.write_text("".join(f"v {x} {y} {z}\n" for x, y, z in VERTICES) + "o é\nf 1 2 3\no wall\nf 4 5 6 7\n")
    else:
        loops = ("".join(f"vertex {x} {y} {z}\n" for x, y, z in corners) for corners in VERTICES[FACES])
        facets = (f"facet normal 0 0 0\nouter loop\n{loop}endloop\nendfacet\n" for loop in loops)
        model.write_text(f"solid\n{''.join(facets)}endsolid\n")
    command = ["render", str(model), "--size", "60x40", "--ids", "ids.npy", "--objects", "objects.npy"]
    subprocess.run([sys.executable, "-m", "hsr", *command], cwd=tmp_path, check=True)
    scene = hsr.Scene.read(model)
    model.unlink()
    hsr._worker.WORKER.close()
    image = pickle.loads(pickle.dumps(scene)).render(size=(60, 40))
    assert_array_equal(image.ids, np.load(tmp_path / "ids.npy"))
    assert_array_equal(image.masks().ids, np.load(tmp_path / "objects.npy"))
    assert scene.objects == (("é", "wall") if ending == "obj" else ("",))
    with pytest.raises(ValueError, match="my model.*no such file"):
        hsr.Scene.read(model)


def test_masks_of_posed_objects() -> None:
    parts: dict[str, Any] = {"front": SQUARE, "empty": ([], []), "back": hsr.Scene(*SQUARE), "behind": SQUARE}
    scene = hsr.Scene.of_objects(parts)
    assert scene.objects == tuple(parts) and scene.face_objects.tolist() == [0, 2, 3]
    for x, fraction in ((0, 0), (2, 0.5), (4, 1), (2, 0.5)):
        masks = scene.posed(shifted([0, 0, 4], [0, 0, 0], [x, 0, 8], [0, 0, -4])).render(**AHEAD).masks()
        assert masks.whole_pixels.tolist() == [400, 0, 100, 0]
        assert masks.visible_fraction.tolist() == [1, 0, fraction, 0]
        assert masks.whole[2, 25:35, 35 + 5 * x:45 + 5 * x].all() and masks.whole.sum() == 500
        assert_array_equal(masks.visible[2], masks.whole[2] & ~masks.whole[0])
        assert_array_equal(masks.visible.sum((1, 2)), masks.visible_pixels)


def test_a_whole_mask_is_the_image_of_the_object_alone_through_a_lens_too() -> None:
    random = np.random.default_rng(2)
    parts = [(random.normal(size=(30, 3)), np.arange(30).reshape(-1, 3)) for _ in range(3)]
    poses = random.normal(size=(3, 3, 4)) + np.c_[np.zeros((3, 3)), [0, 0, 9]]
    scene = hsr.Scene.of_objects(parts).posed(poses)
    view: Any = AHEAD | {"size": (79, 61), "distortion": [-0.1, 0.02, 0.001, 0]}
    masks = scene.render(**view).masks()
    for k, ((vertices, faces), pose) in enumerate(zip(parts, poses)):
        posed = sum(vertices[:, [axis]] * pose[:, axis] for axis in range(3)) + pose[:, 3]
        assert_array_equal(scene.vertices[30 * k:30 * k + 30], posed)
        assert_array_equal(masks.whole[k], hsr.render(posed, faces, **view).ids >= 0)
    assert 0 < masks.visible_fraction.min() < 1


def test_poses_and_objects_that_would_give_a_wrong_image_are_refused(tmp_path: Path) -> None:
    scene = hsr.Scene.of_objects([SQUARE, SQUARE])
    poses = shifted([0, 0, 4], [1, 0, 8])
    for wrong, sentence in ((poses[0], r"for 2 objects it is \(2, 4, 4\)"), (poses.swapaxes(1, 2), "transposing")):
        with pytest.raises(ValueError, match=sentence):
            scene.posed(wrong)
    with pytest.raises(ValueError, match="object '0' names vertex 4, but has 4"):
        hsr.Scene.of_objects([(SQUARE[0], [[0, 1, 4]]), SQUARE])
    (tmp_path / "joined.obj").write_text("v 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 0\no a\nf 1 2 3\no b\nf 2 4 3\n")
    with pytest.raises(ValueError, match="vertex 1 belongs to several objects"):
        hsr.Scene.read(tmp_path / "joined.obj").posed(poses)


def test_a_mesh_that_moves_gives_the_images_of_fresh_ones() -> None:
    random = np.random.default_rng(3)
    faces = np.arange(3000).reshape(-1, 3)
    vertices = (random.normal(size=(1000, 1, 3)) + 0.1 * random.normal(size=(1000, 3, 3)) + [0, 0, 5]).reshape(-1, 3)
    frames = [vertices, vertices + 0.01, random.permutation(vertices), vertices.astype(np.float32), vertices[::-1]]
    fresh = [hsr.Scene(frame, faces).render(**AHEAD).ids for frame in frames]
    scene = hsr.Scene(vertices, faces)
    for frame, ids in zip(frames, fresh):
        assert_array_equal(hsr.render(frame, faces, **AHEAD).ids, ids)
        with pytest.raises(ValueError, match="not finite"):
            hsr.render(frame * np.nan, faces, **AHEAD)
    for frame, ids in zip(frames, fresh):
        assert_array_equal(scene.moved(frame).render(**AHEAD).ids, ids)
    assert_array_equal(scene.render(**AHEAD).ids, fresh[0])


def test_points_are_visible_hidden_or_outside() -> None:
    scene = hsr.Scene(VERTICES, FACES)
    points: Any = [[0.5, 0.5, 3], [0.5, 0.5, 4 + 1e-15], [0.5, 0.5, 4.1], [99, 0, 4], [0, 0, -4], [np.nan] * 3]
    view: Any = CALIBRATED | {"size": SIZE}
    assert scene.visible(points, **view).tolist() == [True, True, False, False, False, False]
    assert scene.visibility(points, tolerance=0, **view).tolist() == [2, 1, 1, 0, 0, hsr.Visibility.OUTSIDE]
    assert scene.visible(points, tolerance=0.2, **view)[2] and scene.visible([], **view).shape == (0,)
    with pytest.raises(ValueError, match=r"points must have the shape \(N, 3\)"):
        scene.visible(np.transpose(points), **view)


def test_landmarks_on_faces_in_plain_view_are_visible() -> None:
    random = np.random.default_rng(4)
    corners = np.array([[-3, -2, 9.1], [3.3, -1, 7], [0.1, 3, 8]])
    scene, landmarks = hsr.Scene(corners, [[0, 1, 2]]), random.dirichlet([1, 1, 1], 1000) @ corners
    assert scene.visible(landmarks, **AHEAD).all() and scene.visible(landmarks.astype(np.float32), **AHEAD).all()
    assert_allclose(scene.visible(landmarks, tolerance=0, **AHEAD).mean(), 0.5, atol=0.2)


def test_far_from_the_origin_only_floats_are_allowed_their_steps() -> None:
    wall = hsr.Scene(np.multiply(SQUARE[0], 20) + [0, 0, 5e6], SQUARE[1])
    view: Any = {"eye": (0, 0, 5e6 + 20), "target": (0, 0, 5e6), "fov": 60}
    behind = np.array([[0, 0, 5e6 - 0.5]])
    assert not wall.visible(behind, **view)[0] and wall.visible(behind.astype(np.float32), **view)[0]
