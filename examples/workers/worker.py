#!/usr/bin/env python3
"""A worker for hsr, on a little-endian machine: a z-buffer in homogeneous coordinates. It needs no library."""
import struct
import sys
import time
from array import array
from typing import Any, Sequence

Vector = Sequence[float]


def get(layout: str) -> tuple[Any, ...]:
    return struct.unpack("<" + layout, sys.stdin.buffer.read(struct.calcsize("<" + layout)))


def put(data: bytes) -> None:
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()


def cross(a: Vector, b: Vector, sign: int) -> Vector:
    return [sign * (a[i] * b[j] - a[j] * b[i]) for i, j in ((1, 2), (2, 0), (0, 1))]


def span(corners: list[Vector], axis: int, size: int) -> range:
    if any(corner[2] <= 0 for corner in corners):
        return range(size)
    places = [corner[axis] / corner[2] for corner in corners]
    return range(int(max(0, min(places))), int(min(size, max(places) + 2)))


def render(positions: Vector, indices: Sequence[int], m: Vector, width: int, height: int) -> tuple[bytes, int]:
    points: list[Vector] = []  # (column * w, row * w, w, z), where pixel centres are whole
    for k in range(0, len(positions), 3):
        x, y, z, w = (sum(a * b for a, b in zip(m[row:], (*positions[k:k + 3], 1))) for row in (0, 4, 8, 12))
        points.append((((w + x) * width - w) / 2, ((w - y) * height - w) / 2, w, z))
    ids, depths, tests = array("i", [-1]) * (width * height), [float("inf")] * (width * height), 0
    for number in range(len(indices) // 3):
        a, b, c = corners = [points[index] for index in indices[3 * number:3 * number + 3]]
        area = sum(p * q for p, q in zip(cross(b, c, 1), a))
        edges = [cross(p, q, 1 if area > 0 else -1) for p, q in ((b, c), (c, a), (a, b))]
        for row in span(corners, 1, height if area else 0):
            for column in span(corners, 0, width):
                weights = [edge[0] * column + edge[1] * row + edge[2] for edge in edges]
                # On an edge, its slope decides: the top-left rule.
                if all((weight or edge[0] or edge[1]) > 0 for weight, edge in zip(weights, edges)):
                    w, z = (sum(weight * corner[k] for weight, corner in zip(weights, corners)) for k in (2, 3))
                    tests += 1
                    if w > 0 and -w <= z <= w and z / w < depths[row * width + column]:
                        ids[row * width + column], depths[row * width + column] = number, z / w
    return ids.tobytes(), tests


put(b"HSRW" + struct.pack("<ii", 1, 0))  # Version 1; it claims nothing.
while tag := sys.stdin.buffer.read(4):
    seconds = 0.0  # This one prepares nothing.
    if tag == b"LOAD":
        _, vertices, triangles = get("3i")
        positions, indices = get(f"{3 * vertices}d"), get(f"{3 * triangles}i")
    else:
        (width, height, *_), matrix = get("5i"), get("16d")
        start = time.perf_counter()
        image, tests = render(positions, indices, matrix, width, height)
        seconds = time.perf_counter() - start
        put(b"IDS4" + image + b"STAT" + struct.pack("<i10sq", 10, b"depthTests", tests))
    put(b"DONE" + struct.pack("<id", 1, seconds))
