# mypy: enable-incomplete-feature=Unpack
"""Rendering and checking: of a scene that is prepared once, or of arrays."""
from __future__ import annotations

from typing import TYPE_CHECKING

from ._arrays import Mesh, Numbers, npy_file
from ._image import Image
from ._keywords import CheckKeywords, FileName, ViewKeywords, options
from ._verdict import Verdict, verdict_in
from ._worker import WORKER

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Scene:
    """A mesh that is prepared once, for any number of views. By default it uses all cores."""

    def __init__(self, vertices: Numbers, faces: Numbers, *, threads: int | None = None) -> None:
        self.__setstate__(Mesh.of(vertices, faces, threads))

    def render(self, **view: Unpack[ViewKeywords]) -> Image:
        """The exact image in a view."""
        return Image(self._mesh, options(view, ViewKeywords))

    def check(
        self, ids: Numbers | None = None, depth: Numbers | None = None, **keywords: Unpack[CheckKeywords]
    ) -> Verdict:
        """Judges another renderer's ids, depths or both against the exact image in its view."""
        return _judge(self._mesh, ids, depth, keywords)

    def __getstate__(self) -> Mesh:
        return self._mesh

    def __setstate__(self, mesh: Mesh) -> None:
        self._mesh = mesh
        WORKER.keep(mesh, self)


def render(vertices: Numbers, faces: Numbers, **view: Unpack[ViewKeywords]) -> Image:
    """The exact image of a mesh: vertices of shape (V, 3), and faces of shape (F, 3) that count them from 0."""
    return Image(Mesh.of(vertices, faces), options(view, ViewKeywords))


def check(
    vertices: Numbers,
    faces: Numbers,
    ids: Numbers | None = None,
    depth: Numbers | None = None,
    **keywords: Unpack[CheckKeywords],
) -> Verdict:
    """Judges another renderer's ids, depths or both against the exact image of a mesh in its view."""
    return _judge(Mesh.of(vertices, faces), ids, depth, keywords)


def frames(camera: FileName) -> list[str]:
    """The names of the frames in a camera file or a COLMAP folder."""
    return list(WORKER.call(None, ["frames", *options({"camera": camera}, ViewKeywords)]).json)


def _judge(mesh: Mesh, ids: Numbers | None, depth: Numbers | None, keywords: CheckKeywords) -> Verdict:
    words = ["check", *options(keywords, CheckKeywords)]
    return verdict_in(WORKER.call(mesh, words, npy_file("ids", ids), npy_file("depth", depth)))
