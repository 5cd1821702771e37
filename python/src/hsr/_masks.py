"""Where each object of a scene is in one image."""
from __future__ import annotations

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray


class Masks:
    """Of N objects. An object's whole mask is where it would be seen if it were alone."""

    ids: NDArray[np.int32]
    """(H, W): the object in each pixel, or -1."""

    whole_pixels: NDArray[np.int32]
    """(N,): the pixels in each whole mask."""

    visible_pixels: NDArray[np.int32]
    """(N,): the pixels that show each object."""

    visible_fraction: NDArray[np.float64]
    """(N,): the second count over the first, or 0 for an object that covers no pixel."""

    def __init__(self, arrays: list[NDArray[Any]]) -> None:
        self.ids, self._whole_in_bits, self.whole_pixels, self.visible_pixels = arrays
        self.visible_fraction = self.visible_pixels / np.maximum(self.whole_pixels, 1)

    @cached_property
    def whole(self) -> NDArray[np.bool_]:
        """(N, H, W)."""
        bits = np.unpackbits(self._whole_in_bits, axis=1, count=self.ids.size, bitorder="little")
        return bits.view(np.bool_).reshape(-1, *self.ids.shape)

    @cached_property
    def visible(self) -> NDArray[np.bool_]:
        """(N, H, W)."""
        return np.equal.outer(np.arange(len(self.whole_pixels), dtype=np.int32), self.ids)
