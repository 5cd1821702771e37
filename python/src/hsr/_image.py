"""What is seen in one view."""
from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._arrays import Mesh
from ._keywords import DepthKind
from ._worker import WORKER


class Image:
    """One view of a mesh. Arrays have row 0 on top, and each method works out its own when it is called."""

    ids: NDArray[np.int32]
    """(H, W): the face in each pixel, or -1."""

    matrix: NDArray[np.float64]
    """(4, 4): the matrix that was used, from world to clip."""

    seconds: float
    """How long the worker took to render the ids."""

    def __init__(self, mesh: Mesh, view: list[str]) -> None:
        self._mesh = mesh
        self._view = view
        reply = WORKER.call(mesh, ["render", *view])
        reply.warn_of_notes()
        self._fingerprint = reply.json["view"]
        self.ids = reply.array
        self.matrix = np.reshape(reply.json["matrix"], (4, 4))
        self.seconds = reply.json["renderMillis"] / 1000

    def depth(self, kind: DepthKind) -> NDArray[np.float64]:
        """(H, W), NaN where nothing is seen. "z" is the distance along the view's axis, and "range" along the ray."""
        return self._array("depth", f"--depth-kind={kind}")

    def barycentric(self) -> NDArray[np.float64]:
        """(H, W, 3): the weights of the face's corners that give the point seen, or NaN."""
        return self._array("barycentric")

    def normals(self) -> NDArray[np.float64]:
        """(H, W, 3): the face's unit normal in the world, on its anticlockwise side, or NaN."""
        return self._array("normals")

    def visible_vertices(self) -> NDArray[np.bool_]:
        """(V,): whether each vertex is in view with no face before it, whatever the image's size."""
        return self._array("visible-vertices")

    def visible_faces(self) -> NDArray[np.bool_]:
        """(F,): whether some pixel shows each face."""
        visible = np.zeros(self._mesh.face_count, np.bool_)
        visible[self.ids[self.ids >= 0]] = True
        return visible

    def _array(self, name: str, *options: str) -> NDArray[Any]:
        reply = WORKER.call(self._mesh, ["render", f"--array={name}", *options, *self._view])
        if reply.json["view"] != self._fingerprint:
            raise ValueError("the camera file has changed since this image was rendered; render it again")
        return reply.array
