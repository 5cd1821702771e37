"""The same wrong images get the same verdicts from check, fuzz, bench and Python."""
import csv
import json
import re
import shlex
import subprocess
import sys
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import hsr
from shapes import FACES, MATRIX, VERTICES

WORKER = Path(__file__).resolve().parents[2] / "examples/workers/worker.py"


def run(folder: Path, *words: Any) -> "subprocess.CompletedProcess[str]":
    command = [sys.executable, "-m", "hsr", *map(str, words)]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


@pytest.mark.parametrize("right, wrong, allow, passes", [
    ("(w + x) * width - w)", "(w + x) * width - 0.9 * w)", "edge=1/256", False),
    ("(w + x) * width - w)", "(w + x) * width - 0.9 * w)", "edge=1/8,depth=1e-6,coplanar", True),
    ("z / w < depths", "-z / w < depths", "edge=1/8,depth=1e-6,coplanar", False),
])
def test_wrong_ids(tmp_path: Path, right: str, wrong: str, allow: str, passes: bool) -> None:
    source = WORKER.read_text()
    assert right in source
    (tmp_path / "worker.py").write_text(source.replace(right, wrong))
    command = shlex.join([sys.executable, "worker.py"])
    fuzz = ["fuzz", "--worker", f"mine={command}", "--json"]
    found = run(tmp_path, *fuzz, "--seed", 1, "--scenes", 30, "--kinds", "layers", "--allow", "edge=1/256")
    report = json.loads(found.stdout)["report"]
    (scene,) = re.findall(r"scene: +(.*)", report)
    (seed,) = re.findall(r"seed (\d+)", report)
    verdicts = {"fuzz": run(tmp_path, *fuzz, "--replay", f"layers:{seed}", "--allow", allow).returncode == 0}

    view = json.loads(run(tmp_path, "render", scene, "--worker", f"mine={command}", "--ids", "a.npy", "--json").stdout)
    checked = json.loads(run(tmp_path, "check", scene, "--ids", "a.npy", "--allow", allow, "--allow-empty", "--json").stdout)
    verdicts["check"] = checked["passed"]

    rows = [line.split() for line in Path(scene).read_text().splitlines()]
    vertices, faces = (np.array([row[1:] for row in rows if row[0] == kind], float) for kind in "vf")
    ids = np.load(tmp_path / "a.npy")
    verdict = hsr.check(vertices, faces - 1, ids, matrix=view["matrix"], clip="opengl", allow=allow, allow_empty=True)
    verdicts["Python"] = verdict.passed

    study = {"scenes": [scene], "views": [{"matrix": view["matrix"]}], "size": view["size"], "allow": allow}
    study |= {"workers": {"mine": command}, "algorithms": ["mine"], "forks": 1, "warmups": 1, "seconds": 0.01}
    (tmp_path / "study.json").write_text(json.dumps(study))
    run(tmp_path, "bench", "study.json", "-o", "results")
    with open(tmp_path / "results/results.csv", encoding="utf-8-sig") as file:
        measures = {row["measure"]: float(row["value"]) for row in csv.DictReader(file)}
    verdicts["bench"] = measures["withinAllowance"] == 1

    assert verdicts == dict.fromkeys(verdicts, passes)
    assert checked["wrongPixels"] == verdict.wrong_pixels == measures["wrongPixels"] > 0


def test_depths_too_coarse_to_judge_pass_nowhere(tmp_path: Path) -> None:
    """Every distance is 1 in whole numbers of this scale, so a constant would pass for them."""
    program = "import sys, numpy; numpy.save(sys.argv[4], numpy.ones(list(map(int, sys.argv[3].split('x')))[::-1], 'u2'))"
    command = shlex.join([sys.executable, "-c", program]) + " {scene} {matrix} {size} {depth}"
    scale = ["--depth-scale", 0.2, "--depth-background", 1]
    fuzzed = run(tmp_path, "fuzz", "--command", command, "--seed", 1, "--scenes", 5, "--kinds", "layers", *scale)
    assert fuzzed.returncode == 1 and "too coarse to judge" in fuzzed.stdout
    (repeat,) = re.findall(r"repeat: +(.*)", fuzzed.stdout)
    script = f'hsr() {{ {shlex.quote(sys.executable)} -m hsr "$@"; }}; {repeat}'
    checked = subprocess.run(["sh", "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert checked.returncode == 2 and "too coarse to judge" in checked.stderr
    with pytest.raises(ValueError, match="too coarse to judge"):
        hsr.check(VERTICES, FACES, depth=np.ones((4, 8), "u2"), matrix=MATRIX, depth_scale=0.1, depth_background=1)
