"""The one worker that all calls share. It is started when it is needed, and again if it has ended."""
from __future__ import annotations

import atexit
import itertools
import os
import threading
import weakref
from collections.abc import Sequence

from ._arrays import Mesh
from ._connection import Connection, Reply, whole

_NO_MESH = Mesh(b"", b"", 1)


class Worker:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._connection: Connection | None = None
        self._slots: dict[Mesh, int] = {}
        self._kept: weakref.WeakKeyDictionary[object, Mesh] = weakref.WeakKeyDictionary()

    def keep(self, mesh: Mesh, owner: object) -> None:
        """Prepares a mesh, which stays so while its owner lives. Any other stays only until another is used."""
        with self._lock:
            self._select(self._connect(), mesh)
            self._kept[owner] = mesh

    def call(self, mesh: Mesh | None, words: Sequence[str], ids: bytes = b"", depth: bytes = b"") -> Reply:
        counted = [part for data in (*map(str.encode, words), ids, depth) for part in (whole(len(data)), data)]
        with self._lock:
            connection = self._connect()
            if mesh is not None:
                self._select(connection, mesh)
            return connection.ask(b"CALL", whole(len(words)), *counted)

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
            self._connection = Connection()
        return self._connection

    def _select(self, connection: Connection, mesh: Mesh) -> None:
        for unused in self._slots.keys() - {mesh, *self._kept.values()}:
            _load(connection, self._slots.pop(unused), _NO_MESH)
        if mesh in self._slots:
            connection.ask(b"SLOT", whole(self._slots[mesh]))
        else:
            taken = set(self._slots.values())
            slot = next(number for number in itertools.count() if number not in taken)
            _load(connection, slot, mesh)
            self._slots[mesh] = slot


def _load(connection: Connection, slot: int, mesh: Mesh) -> None:
    connection.ask(b"SLOT", whole(slot))
    counts = (mesh.threads, mesh.vertex_count, mesh.face_count)
    connection.ask(b"LOAD", *map(whole, counts), mesh.vertices, mesh.faces)


WORKER = Worker()
atexit.register(WORKER.close)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=WORKER.leave_to_parent)
