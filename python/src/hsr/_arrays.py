"""Turns whatever NumPy can make an array of into one, and changes no value."""
from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Union

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

# Type checkers take a list that mixes ints and floats for no ArrayLike.
Numbers = Union[ArrayLike, Sequence[Any]]


def numbers(name: str, value: Numbers, kinds: str = "iuf") -> NDArray[Any]:
    try:
        array = np.asarray(value)
    except (TypeError, ValueError) as fault:
        raise ValueError(f"{name}: NumPy can make no array of it: {fault}") from fault
    if array.dtype.kind not in kinds:
        raise ValueError(f"{name} must be an array of integers or floats, not of {array.dtype}")
    return array


def numbers_or_booleans(name: str, value: Numbers) -> NDArray[Any]:
    array = numbers(name, value, "iufb")
    return array.view(np.uint8) if array.dtype.kind == "b" else array


def rows(name: str, value: Numbers, length: int | None = 3) -> NDArray[Any]:
    """An array of two axes. A batch of one counts as its only member."""
    array = numbers(name, value)
    if array.shape == (0,):
        return array.reshape(0, 3)
    if array.ndim < 2 or length not in (None, array.shape[-1]) or set(array.shape[:-2]) - {1}:
        raise ValueError(f"{name} must have the shape (N, {length or 'corners'}), not {array.shape}")
    return array.reshape(array.shape[-2:])


def frozen(array: NDArray[Any]) -> NDArray[Any]:
    array.flags.writeable = False
    return array


def precision(dtype: DTypeLike) -> str:
    if np.dtype(dtype) not in (np.float32, np.float64):
        raise ValueError(f"dtype must be float32 or float64, not {np.dtype(dtype)}")
    return f"--dtype={np.dtype(dtype).name}"
