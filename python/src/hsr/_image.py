"""What is seen in one view."""
from __future__ import annotations

import collections
import os
import weakref
from typing import Any, Literal

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ._arrays import Numbers, numbers_or_booleans, precision
from ._connection import Reply
from ._keywords import DepthKind
from ._masks import Masks
from ._mesh import Mesh
from ._worker import WORKER

Reduction = Literal["mean", "sum"]

# The numbers of images that have gone, whose frames the worker need keep no longer.
_FORGOTTEN: collections.deque[int] = collections.deque()


class Image:
    """One view of a mesh. Arrays have row 0 on top, and each method works out its own from the same frame."""

    ids: NDArray[np.int32]
    """(H, W): the face in each pixel, or -1."""

    matrix: NDArray[np.float64]
    """(4, 4): the matrix that was used, from world to clip."""

    seconds: float
    """How long the worker took to render the ids."""

    def __init__(self, mesh: Mesh, view: list[str]) -> None:
        self.__setstate__({"_mesh": mesh, "_view": view})
        reply = self._ask("ids")
        reply.warn_of_notes()
        self._fingerprint = reply.json["view"]
        self.ids = reply.arrays[0]
        self.matrix = np.reshape(reply.json["matrix"], (4, 4))
        self.seconds = reply.json["renderMillis"] / 1000

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A copy has a number of its own, so it can go at another time, or to another process."""
        self.__dict__.update(state)
        self._mesh: Mesh = state["_mesh"]
        self._view: list[str] = state["_view"]
        self._number = int.from_bytes(os.urandom(8), "little", signed=True)
        weakref.finalize(self, _FORGOTTEN.append, self._number)

    def depth(self, kind: DepthKind, dtype: DTypeLike = np.float64) -> NDArray[np.floating[Any]]:
        """(H, W), NaN where nothing is seen. "z" is the distance along the view's axis, and "range" along the ray."""
        return self._arrays("depth", f"--depth-kind={kind}", precision(dtype))[0]

    def barycentric(self, dtype: DTypeLike = np.float64) -> NDArray[np.floating[Any]]:
        """(H, W, 3): the weights of the triangle's corners that give the point seen, or NaN."""
        return self._arrays("barycentric", precision(dtype))[0]

    def normals(self, dtype: DTypeLike = np.float64) -> NDArray[np.floating[Any]]:
        """(H, W, 3): the triangle's unit normal in the world, on its anticlockwise side, or NaN."""
        return self._arrays("normals", precision(dtype))[0]

    def triangle_ids(self) -> NDArray[np.int32]:
        """(H, W): the row of `Scene.triangles` in each pixel, or -1. It differs from `ids` only among polygons."""
        return self._arrays("triangles")[0]

    def visible_vertices(self) -> NDArray[np.bool_]:
        """(V,): whether each vertex is in view with no face before it, whatever the image's size."""
        return self._arrays("visible-vertices")[0]

    def visible_faces(self) -> NDArray[np.bool_]:
        """(F,): whether some pixel shows each face."""
        visible = np.zeros(len(self._mesh.faces) + 1, np.bool_)
        visible[self.ids] = True
        return visible[:-1]

    def masks(self) -> Masks:
        """The object in each pixel, and each object's whole mask, visible mask and visible fraction."""
        count = len(self._mesh.objects.names)
        return Masks(self._arrays("masks", f"--objects={count}", objects=self._mesh.object_of_faces()))

    def from_vertices(self, values: Numbers, dtype: DTypeLike = np.float64) -> NDArray[np.floating[Any]]:
        """(V,) or (V, C) to (H, W) or (H, W, C): the values interpolated to the point seen, or NaN."""
        given = numbers_or_booleans("values", values)
        found = self._arrays("from-vertices", precision(dtype), values=given)[0]
        return found.reshape(*found.shape[:2], *given.shape[1:])

    def from_faces(self, values: Numbers, background: Any = None) -> NDArray[Any]:
        """(F, ...) to (H, W, ...), of the same type. The usual background is NaN, or -1, or 0 if it has no sign."""
        given = np.asarray(values)
        if given.shape[:1] != (len(self._mesh.faces),):
            raise ValueError(f"values: the shape is {given.shape}, but there are {len(self._mesh.faces)} faces")
        last = np.zeros((1, *given.shape[1:]), given.dtype)
        if background is not None or given.dtype.kind in "fi":
            last[:] = np.asarray({"f": np.nan, "i": -1}[given.dtype.kind] if background is None else background)
        if background is not None and given.dtype.kind != "f" and (last != np.asarray(background)).any():
            raise ValueError(f"values of the type {given.dtype} cannot hold the background {background!r}")
        found: NDArray[Any] = np.concatenate([given, last]).take(self.ids, axis=0)
        return found

    def to_faces(self, pixels: Numbers, reduce: Reduction = "mean") -> NDArray[np.float64]:
        """(H, W) or (H, W, C) to (F,) or (F, C), over each face's pixels but for NaNs. A mean of none is NaN."""
        return self._reduced("to-faces", pixels, reduce)

    def to_vertices(self, pixels: Numbers, reduce: Reduction = "mean") -> NDArray[np.float64]:
        """The same for vertices. A pixel counts for each corner of its triangle by its barycentric weight."""
        return self._reduced("to-vertices", pixels, reduce)

    def _reduced(self, name: str, pixels: Numbers, reduce: Reduction) -> NDArray[np.float64]:
        given = numbers_or_booleans("pixels", pixels)
        found = self._arrays(name, f"--reduce={reduce}", pixels=given)[0]
        return found.reshape(len(found), *given.shape[2:])

    def _arrays(self, name: str, *options: str, **arrays: NDArray[Any]) -> list[NDArray[Any]]:
        reply = self._ask(name, *options, **arrays)
        if reply.json["view"] != self._fingerprint:
            # The frame that the worker has just kept is not this image's.
            self.__setstate__(self.__dict__)
            raise ValueError("the camera file has changed since this image was rendered; render it again")
        return reply.arrays

    def _ask(self, name: str, *options: str, **arrays: NDArray[Any]) -> Reply:
        words = ["render", f"--keep={self._number}", *_forgetting(), f"--array={name}", *options, *self._view]
        return WORKER.call(self._mesh, words, **arrays)


def _forgetting() -> list[str]:
    numbers: list[str] = []
    try:
        while len(numbers) < 10_000:
            numbers.append(str(_FORGOTTEN.popleft()))
    except IndexError:
        pass
    return [f"--forget={','.join(numbers)}"] if numbers else []
