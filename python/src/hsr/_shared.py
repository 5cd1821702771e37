"""Memory that Python shares with its worker, for the large arrays of one request and its reply."""
from __future__ import annotations

import mmap
import os
import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

# Only the pages that are used take memory, and those beyond the first part are given back after each call.
_BYTES = 1 << 30
_KEPT_BYTES = 1 << 27
_ALIGNMENT = 64


class SharedMemory:
    """A file with no name, which goes when both processes have, however they end."""

    def __init__(self) -> None:
        if sys.platform != "linux" or not hasattr(os, "memfd_create"):
            raise OSError("only Linux has such files")
        self.descriptor = os.memfd_create("hsr")
        try:
            os.ftruncate(self.descriptor, _BYTES)
            self._memory = mmap.mmap(self.descriptor, _BYTES)
        except OSError:
            os.close(self.descriptor)
            raise
        self.token = os.urandom(16)
        self._memory[:len(self.token)] = self.token
        self._used = 0

    def put(self, header: bytes, array: NDArray[Any]) -> int | None:
        """Where it has put both, or None if there is no room."""
        offset = -(-self._used // _ALIGNMENT) * _ALIGNMENT
        if offset + len(header) + array.nbytes > _BYTES:
            return None
        self._memory[offset:offset + len(header)] = header
        self._view(array.shape, array.dtype, offset + len(header))[...] = array
        return offset

    def take(self, shape: tuple[int, ...], dtype: str, offset: int) -> NDArray[Any]:
        """An ordinary array of the user's own."""
        return self._view(shape, dtype, offset).copy()

    def end_call(self) -> None:
        if self._used > _KEPT_BYTES and sys.platform == "linux":
            self._memory.madvise(mmap.MADV_REMOVE, _KEPT_BYTES)
        self._used = 0

    def _view(self, shape: tuple[int, ...], dtype: Any, offset: int) -> NDArray[Any]:
        view: NDArray[Any] = np.ndarray(shape, dtype, self._memory, offset)
        self._used = max(self._used, offset + view.nbytes)
        return view
