"""A scene whose images can be worked out by hand."""
from typing import Any

import numpy as np

# A triangle at z = 4 before a square at z = 8, which ends at x = 1 and y = 1.
VERTICES = np.array([[0, 0, 4], [2.25, 0, 4], [0, 2.25, 4], [1, 1, 8], [1, -4, 8], [-4, -4, 8], [-4, 1, 8]])
FACES = np.array([[0, 1, 2], [3, 4, 5], [3, 5, 6]])

# From the origin along z, with y down. A pixel is one unit wide at z = 4.
K = np.array([[4, 0, 3.5], [0, 4, 1.5], [0, 0, 1]])
CALIBRATED: dict[str, Any] = {"K": K, "R": np.eye(3), "t": [0, 0, 0], "pixel_centre": 0}
MATRIX = np.array([[1, 0, 0, 0], [0, -2, 0, 0], [0, 0, 1, -2], [0, 0, 1, 0]])
SIZE = (8, 4)

# Samples on the square's diagonal go to the face on their right, and those on its right and lower edges miss it.
IDS = np.array([
    [-1, -1, +1, +1, -1, -1, -1, -1],
    [-1, -1, +2, +1, -1, -1, -1, -1],
    [-1, -1, -1, -1, +0, +0, -1, -1],
    [-1, -1, -1, -1, +0, -1, -1, -1],
])
