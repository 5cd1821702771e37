#!/usr/bin/env python3
"""A textbook z-buffer in floating point, to try `hsr fuzz --command` on. It needs no library.

usage: renderer.py SCENE.obj MATRIX WxH IDS.npy

It divides by w before it clips, so it is wrong where a face reaches behind the eye. It has no fill rule either.
"""
import struct
import sys
from typing import Sequence

Vector = Sequence[float]


def read_triangles(path: str) -> list[list[Vector]]:
    with open(path, encoding="utf-8") as file:
        rows = [line.split() for line in file]
    vertices = [[*map(float, row[1:4]), 1.0] for row in rows if row[:1] == ["v"]]
    return [[vertices[int(index) - 1] for index in row[1:4]] for row in rows if row[:1] == ["f"]]


def render(triangles: list[list[Vector]], matrix: Vector, width: int, height: int) -> list[int]:
    ids, depths = [-1] * (width * height), [float("inf")] * (width * height)
    for number, triangle in enumerate(triangles):
        clip = [[sum(m * v for m, v in zip(matrix[4 * row:], vertex)) for row in range(4)] for vertex in triangle]
        if any(w == 0 for *_, w in clip):
            continue
        a, b, c = [((x / w + 1) * width / 2, (1 - y / w) * height / 2, z / w) for x, y, z, w in clip]
        area = turn(a, b, c)
        for pixel in range(width * height if area else 0):
            centre = (pixel % width + 0.5, pixel // width + 0.5)
            weights = [turn(b, c, centre) / area, turn(c, a, centre) / area, turn(a, b, centre) / area]
            depth = sum(weight * corner[2] for weight, corner in zip(weights, (a, b, c)))
            if min(weights) >= 0 and -1 <= depth <= 1 and depth < depths[pixel]:
                ids[pixel], depths[pixel] = number, depth
    return ids


def turn(a: Vector, b: Vector, c: Vector) -> float:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def write_npy(path: str, ids: list[int], width: int, height: int) -> None:
    header = f"{{'descr': '<i4', 'fortran_order': False, 'shape': ({height}, {width}), }}".ljust(117) + "\n"
    with open(path, "wb") as file:
        file.write(b"\x93NUMPY\x01\x00" + struct.pack("<H", len(header)) + header.encode())
        file.write(struct.pack(f"<{len(ids)}i", *ids))


if __name__ == "__main__":
    scene, numbers, size, output = sys.argv[1:]
    columns, rows = map(int, size.split("x"))
    image = render(read_triangles(scene), [float(number) for number in numbers.split(",")], columns, rows)
    write_npy(output, image, columns, rows)
