"""The one worker that all calls share. It is started when it is needed, and again if it has ended."""
from __future__ import annotations

import atexit
import itertools
import os
import threading
import weakref
from collections.abc import Sequence
from typing import Any

from numpy.typing import NDArray

from ._connection import Connection, Reply, whole
from ._mesh import Mesh


class Worker:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._connection: Connection | None = None
        self._slots: dict[Mesh, int] = {}
        self._chosen = 0
        self._kept: weakref.WeakKeyDictionary[object, Mesh] = weakref.WeakKeyDictionary()

    def keep(self, mesh: Mesh, owner: object) -> None:
        """Prepares a mesh, which stays so while its owner lives. Any other stays only until another is used."""
        with self._lock:
            self._select(self._connect(), mesh)
            self._kept[owner] = mesh

    def call(self, mesh: Mesh | None, words: Sequence[str], **arrays: NDArray[Any]) -> Reply:
        with self._lock:
            connection = self._connect()
            if mesh is not None:
                self._select(connection, mesh)
            return connection.call(words, arrays)

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()

    def leave_to_parent(self) -> None:
        """A forked child starts a worker of its own."""
        self._lock = threading.Lock()
        if self._connection is not None:
            self._connection.let_go()
        self._connection = None

    def _connect(self) -> Connection:
        if self._connection is None or not self._connection.is_alive():
            self.close()
            self._slots.clear()
            self._chosen = 0
            self._connection = Connection()
        return self._connection

    def _select(self, connection: Connection, mesh: Mesh) -> None:
        try:
            self._prepare(connection, mesh)
        except ValueError:
            raise
        except BaseException:
            # An interruption between two requests would leave it unknown what each slot holds.
            connection.close()
            raise

    def _prepare(self, connection: Connection, mesh: Mesh) -> None:
        """A mesh that has only moved starts from the latest with its faces, and takes that slot if it is unused."""
        unused = self._slots.keys() - {mesh, *self._kept.values()}
        earlier = None if mesh in self._slots else self._latest_with_faces_of(mesh)
        for other in unused - {earlier}:
            self._choose(connection, self._slots.pop(other))
            connection.ask(b"LOAD", *map(whole, (1, 0, 0)))
        if mesh in self._slots:
            self._choose(connection, self._slots[mesh])
            return
        words = ["load", f"--threads={mesh.threads}"]
        arrays: dict[str, NDArray[Any]] = {"vertices": mesh.vertices}
        taken = set(self._slots.values())
        slot = next(number for number in itertools.count() if number not in taken)
        if earlier is None:
            words.append(f"--up={','.join(map(str, mesh.faces.up))}")
            arrays["corners"] = mesh.faces.corners
            if not mesh.faces.are_triangles:
                arrays["sizes"] = mesh.faces.each_size()
        else:
            words.append(f"--faces-of={self._slots[earlier]}")
            slot = self._slots[earlier] if earlier in unused else slot
        self._choose(connection, slot)
        connection.call(words, arrays)
        if earlier is not None and earlier in unused:
            del self._slots[earlier]
        self._slots[mesh] = slot

    def _latest_with_faces_of(self, mesh: Mesh) -> Mesh | None:
        alike = (other for other in reversed(self._slots) if other.faces is mesh.faces)
        return next((other for other in alike if other.vertices.shape == mesh.vertices.shape), None)

    def _choose(self, connection: Connection, slot: int) -> None:
        if slot != self._chosen:
            connection.ask(b"SLOT", whole(slot))
            self._chosen = slot


WORKER = Worker()
atexit.register(WORKER.close)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=WORKER.leave_to_parent)
