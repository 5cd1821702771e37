"""Turns whatever NumPy can make an array of into what the worker takes, and changes no value."""
from __future__ import annotations

import io
from collections.abc import Sequence
from typing import Any, NamedTuple, Union

import numpy as np
from numpy.typing import ArrayLike, NDArray

# Type checkers take a list that mixes ints and floats for no ArrayLike.
Numbers = Union[ArrayLike, Sequence[Any]]


class Mesh(NamedTuple):
    """Copies in the protocol's layout, so later changes to the caller's arrays do not reach it."""

    vertices: bytes
    faces: bytes
    threads: int

    @staticmethod
    def of(vertices: Numbers, faces: Numbers, threads: int | None = None) -> Mesh:
        if threads is not None and threads not in range(1, 1 << 15):
            raise ValueError(f"threads must be a whole number from 1 to 32767, not {threads!r}")
        points = _triples("vertices", vertices).astype("<f8", copy=False)
        corners = _triples("faces", faces)
        with np.errstate(invalid="ignore"):
            indices = corners.astype("<i4", copy=False)
        changed = np.flatnonzero(indices != corners)
        if changed.size > 0:
            raise ValueError(f"face {changed[0] // 3} names vertex {corners.flat[changed[0]]}, which is no index")
        return Mesh(points.tobytes(), indices.tobytes(), int(threads or 0))

    @property
    def vertex_count(self) -> int:
        return len(self.vertices) // 24

    @property
    def face_count(self) -> int:
        return len(self.faces) // 12


def numbers(name: str, value: Numbers) -> NDArray[Any]:
    try:
        array = np.asarray(value)
    except (TypeError, ValueError) as fault:
        raise ValueError(f"{name}: NumPy can make no array of it: {fault}") from fault
    if array.dtype.kind not in "iuf":
        raise ValueError(f"{name} must be an array of integers or floats, not of {array.dtype}")
    return array


def npy_file(name: str, value: Numbers | None) -> bytes:
    file = io.BytesIO()
    if value is not None:
        np.save(file, numbers(name, value))
    return file.getvalue()


def _triples(name: str, value: Numbers) -> NDArray[Any]:
    array = numbers(name, value)
    # A batch of one counts as its only member.
    if array.shape != (0,) and (array.ndim < 2 or array.shape[-1] != 3 or set(array.shape[:-2]) - {1}):
        raise ValueError(f"{name} must have the shape (N, 3), not {array.shape}")
    return array
