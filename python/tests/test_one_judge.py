"""The same wrong images get the same verdicts from check, fuzz, bench and Python."""
import csv
import json
import shlex
import subprocess
import sys
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import hsr

WORKER = Path(__file__).resolve().parents[2] / "examples/workers/worker.py"
ANSWERING = '        put(b"IDS4"'
NOTING = """        with open("asked.txt", "a") as log:
            print(__import__("json").dumps([positions, indices, matrix, width, height, image.hex()]), file=log)
"""
CONSTANT = """import shutil, sys, numpy
shutil.copy(sys.argv[1], "scene.obj")
open("matrix.txt", "w").write(sys.argv[2])
for path in sys.argv[4], "depth.npy":
    numpy.save(path, numpy.ones([int(side) for side in sys.argv[3].split("x")][::-1], "u2"))
"""
DRAW = "layers:93952841129176"


def run(folder: Path, *words: Any) -> "subprocess.CompletedProcess[str]":
    command = [sys.executable, "-m", "hsr", *map(str, words)]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


@pytest.mark.parametrize("right, wrong, allow, passes", [
    ("(w + x) * width - w)", "(w + x) * width - 0.9 * w)", "edge=1/256", False),
    ("(w + x) * width - w)", "(w + x) * width - 0.9 * w)", "edge=1/8,depth=1e-6,coplanar", True),
    ("z / w < depths", "-z / w < depths", "edge=1/8,depth=1e-6,coplanar", False),
])
def test_wrong_ids(tmp_path: Path, right: str, wrong: str, allow: str, passes: bool) -> None:
    """The worker notes the fuzzer's first scene and its own image of it, and the others judge those."""
    source = WORKER.read_text()
    assert right in source and ANSWERING in source
    (tmp_path / "worker.py").write_text(source.replace(right, wrong).replace(ANSWERING, NOTING + ANSWERING))
    command = shlex.join([sys.executable, "worker.py"])
    fuzzed = run(tmp_path, "fuzz", "--worker", f"mine={command}", "--replay", DRAW, "--allow", allow, "--json")
    verdicts = {"fuzz": not json.loads(fuzzed.stdout)["found"]}

    first = (tmp_path / "asked.txt").read_text().splitlines()[0]
    positions, indices, matrix, width, height, image = json.loads(first)
    vertices, faces = np.reshape(positions, (-1, 3)), np.reshape(indices, (-1, 3))
    ids = np.frombuffer(bytes.fromhex(image), np.int32).reshape(height, width)
    verdict = hsr.check(vertices, faces, ids, matrix=np.reshape(matrix, (4, 4)), clip="opengl", allow=allow)
    verdicts["Python"] = verdict.passed

    lines = [f"v {x} {y} {z}" for x, y, z in vertices] + [f"f {a} {b} {c}" for a, b, c in faces + 1]
    (tmp_path / "scene.obj").write_text("\n".join(lines))
    np.save(tmp_path / "ids.npy", ids)
    view = ["--matrix=" + ",".join(map(str, matrix)), "--clip", "opengl"]
    checked = json.loads(run(tmp_path, *"check scene.obj --ids ids.npy --json --allow".split(), allow, *view).stdout)
    verdicts["check"] = checked["passed"]

    study = {"scenes": ["scene.obj"], "views": [{"matrix": matrix}], "size": f"{width}x{height}", "allow": allow}
    study |= {"workers": {"mine": command}, "algorithms": ["mine"], "forks": 1, "warmups": 1, "seconds": 0.01}
    (tmp_path / "study.json").write_text(json.dumps(study))
    run(tmp_path, "bench", "study.json", "-o", "results")
    with open(tmp_path / "results/results.csv", encoding="utf-8-sig") as file:
        measures = {row["measure"]: float(row["value"]) for row in csv.DictReader(file)}
    verdicts["bench"] = measures["withinAllowance"] == 1

    assert verdicts == dict.fromkeys(verdicts, passes)
    assert checked["wrongPixels"] == verdict.wrong_pixels == measures["wrongPixels"] > 0


def test_depths_too_coarse_to_judge_are_refused_everywhere(tmp_path: Path) -> None:
    """Every distance is within a step of 1 at this scale, so a constant would pass for them."""
    (tmp_path / "constant.py").write_text(CONSTANT)
    command = shlex.join([sys.executable, "constant.py"]) + " {scene} {matrix} {size} {depth}"
    scale = ["--depth-scale", 0.001, "--depth-background", 1]
    fuzzed = run(tmp_path, "fuzz", "--command", command, "--replay", DRAW, *scale)
    assert fuzzed.returncode == 2 and "too coarse to judge" in fuzzed.stderr

    matrix = (tmp_path / "matrix.txt").read_text()
    checked = run(tmp_path, *"check scene.obj --depth depth.npy --clip opengl".split(), f"--matrix={matrix}", *scale)
    assert checked.returncode == 2 and "too coarse to judge" in checked.stderr

    rows = [line.split() for line in (tmp_path / "scene.obj").read_text().splitlines()]
    vertices, faces = (np.array([row[1:] for row in rows if row[0] == kind], float) for kind in "vf")
    view: Any = {"matrix": np.array(matrix.split(","), float).reshape(4, 4), "clip": "opengl"}
    depth = np.load(tmp_path / "depth.npy")
    with pytest.raises(ValueError, match="too coarse to judge"):
        hsr.check(vertices, faces - 1, depth=depth, depth_scale=0.001, depth_background=1, **view)
