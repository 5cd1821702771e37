"""Arrays of an image: their way from the worker, and values on the mesh."""
import gc
import os
import pickle
import sys
from collections.abc import Iterator
from typing import Any

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import hsr
from shapes import FACES, IDS, K, MATRIX, SIZE, VERTICES

LARGE: dict[str, Any] = {"matrix": MATRIX, "size": (400, 200)}


@pytest.fixture(params=["shared memory", "the pipe"])
def either_way(request: pytest.FixtureRequest, monkeypatch: pytest.MonkeyPatch) -> Iterator[None]:
    if request.param == "the pipe":
        monkeypatch.delattr(os, "memfd_create", raising=False)
    hsr._worker.WORKER.close()
    yield
    connection = hsr._worker.WORKER._connection
    assert connection and (connection._shared is not None) == (request.param != "the pipe" and sys.platform == "linux")
    hsr._worker.WORKER.close()


@pytest.mark.usefixtures("either_way")
def test_arrays_are_the_users_own_and_outlive_later_calls_and_the_worker() -> None:
    scene = hsr.Scene(VERTICES, FACES)
    image = scene.render(**LARGE)
    held = [image.ids, image.depth("z"), image.barycentric(np.float32)]
    copies = [array.copy() for array in held]
    assert all(array.flags.owndata and array.flags.writeable for array in held)
    assert_allclose(held[1], np.array([4, 8, 8, np.nan])[image.ids])
    assert scene.check(np.asfortranarray(image.ids), held[1].astype(">f4"), depth_kind="z", matrix=MATRIX)
    assert not scene.check(image.ids[::-1], matrix=MATRIX)
    hsr.render(VERTICES + 1, FACES, **LARGE).normals()
    hsr._worker.WORKER.close()
    for array, copy in zip(held, copies):
        assert_array_equal(array, copy)
    assert_array_equal(image.depth("z"), held[1])


def test_floats_are_the_doubles_rounded() -> None:
    image = hsr.render(VERTICES, FACES, eye=(1, 2, -3), target=(0, 0, 6), fov=70, size=(200, 100))
    methods: Any = (image.barycentric, image.normals, lambda dtype: image.depth("range", dtype=dtype))
    for method in methods:
        assert method(np.float32).dtype == np.float32
        assert_array_equal(method(np.float32), method(np.float64).astype(np.float32))
    with pytest.raises(ValueError, match="float32 or float64"):
        image.depth("z", dtype=np.int32)


def test_each_image_has_its_own_frame() -> None:
    scene = hsr.Scene(VERTICES, FACES)
    images = [scene.render(K=K, R=[0, 0, 0], t=[0, 0, k], pixel_centre=0, size=SIZE) for k in range(3)]
    images[0].ids[:] = -1
    images.append(pickle.loads(pickle.dumps(images.pop(1))))
    gc.collect()
    assert [np.nanmin(image.depth("z")) for image in images] == pytest.approx([4, 6, 5])


def test_values_on_vertices_are_interpolated_in_the_world() -> None:
    image = hsr.render(VERTICES, FACES, eye=(3, 2, 0), target=(0, 0, 6), fov=70, size=(200, 100))
    points = np.einsum("hwk,hwkx->hwx", image.barycentric(), VERTICES[FACES[image.ids]])
    assert_allclose(image.from_vertices(VERTICES), points, atol=1e-14)
    assert_allclose(image.from_vertices(VERTICES[:, 0], np.float32), points[..., 0], atol=1e-6)
    with pytest.raises(ValueError, match=r"values: the shape is \(3, 7\), but one for each vertex is \(7,\)"):
        image.from_vertices(VERTICES.T)


def test_values_on_faces_keep_their_type() -> None:
    image = hsr.render(VERTICES, FACES, matrix=MATRIX, size=SIZE)
    assert_array_equal(image.from_faces([5, 6, 7]), np.where(IDS < 0, -1, IDS + 5))
    assert_array_equal(image.from_faces([0.5, 1, 2]), np.array([0.5, 1, 2, np.nan])[IDS])
    colours = image.from_faces(np.eye(3, dtype=np.uint8), background=(9, 8, 7))
    assert colours.dtype == np.uint8 and colours[0, 0].tolist() == [9, 8, 7] and colours[2, 4].tolist() == [1, 0, 0]
    with pytest.raises(ValueError, match="cannot hold the background -1"):
        image.from_faces(np.ones(3, np.uint8), background=-1)
    with pytest.raises(ValueError, match="3 faces"):
        image.from_faces([1, 2])


def test_values_of_pixels_go_back_to_faces_and_vertices() -> None:
    image = hsr.render(VERTICES, [*FACES, [0, 0, 0]], **LARGE)
    pixels = np.random.default_rng(1).random((200, 400, 2))
    pixels[::3, :, 1] = np.nan
    means = [np.nanmean(pixels[image.ids == face], axis=0) for face in range(3)]
    assert_allclose(image.to_faces(pixels), [*means, [np.nan] * 2])
    assert image.to_faces(image.ids >= 0, "sum").tolist() == [(image.ids == face).sum() for face in range(4)]

    seen = image.ids >= 0
    corners, weights = FACES[image.ids[seen]].ravel(), image.barycentric()[seen]
    sums = np.bincount(corners, (weights * pixels[seen][:, :1]).ravel())
    assert_allclose(image.to_vertices(pixels[..., 0], "sum"), sums)
    assert_allclose(image.to_vertices(pixels)[:, 0], sums / np.bincount(corners, weights.ravel()))
    with pytest.raises(ValueError, match=r"pixels: the shape is \(400, 200\)"):
        image.to_faces(pixels[..., 0].T)
