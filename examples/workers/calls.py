"""Times hsr's calls from Python and the shell on the scenes of the study "race", beside Embree and OpenGL.

After `pip install ./python`, run it as: examples/workers/with-embree python3 examples/workers/calls.py
Each fork starts fresh processes for the peers and for hsr. It prints Markdown.
"""
import argparse
import itertools
import json
import multiprocessing
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np

import hsr

ROOT = Path(__file__).resolve().parents[2]
STUDY = json.loads(next(ROOT.glob("benchmarks/src/main/resources/**/race.json")).read_text())
THREADS = STUDY["threads"]
LENS = [-0.1, 0.02, 0.001, -0.001]
# Student's t for a 95% interval, by the number of forks.
T = {2: 12.706, 3: 4.303, 4: 3.182, 5: 2.776, 6: 2.571, 7: 2.447, 8: 2.365, 9: 2.306, 10: 2.262}
SIDES = np.array([0, -1, 1])

Ratios = dict[str, float]


def run(*words: object) -> str:
    return subprocess.run([ROOT / "hsr", *map(str, words)], check=True, stdout=subprocess.PIPE, text=True).stdout


def millis(call: Callable[[], object], seconds: float) -> float:
    """The median of the calls in so many seconds, after as many to warm up."""
    for _ in range(2):
        times: list[float] = []
        end = time.perf_counter() + seconds
        while len(times) < 3 or time.perf_counter() < end:
            start = time.perf_counter()
            call()
            times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


def calibration(matrix: Any, width: int, height: int) -> dict[str, Any]:
    projection = np.array([[width / 2, 0, width / 2], [0, -height / 2, height / 2], [0, 0, 1]]) @ matrix[[0, 1, 3]]
    return {"P": projection, "pixel_centre": 0.5, "size": (width, height)}


def python_millis(model: Path, matrix: Any, size: tuple[int, int], seconds: float) -> dict[str, float]:
    scene = hsr.Scene.read(model, threads=THREADS)
    view: dict[str, Any] = {"matrix": matrix, "size": size}
    first = scene.render(**view)
    depth = first.depth("z")
    points = scene.vertices[scene.triangles[np.linspace(0, len(scene.triangles) - 1, 1000).astype(int)]].mean(1)
    steps = itertools.count()

    def with_weights() -> object:
        image = scene.render(**view)
        return image.depth("z", dtype=np.float32), image.barycentric(dtype=np.float32)

    def checked() -> None:
        if not scene.check(first.ids, depth, depth_kind="z", matrix=matrix):
            raise AssertionError("hsr's own image fails its check")

    calls: dict[str, Callable[[], object]] = {
        "ids": lambda: scene.render(**view),
        "depth": lambda: scene.render(**view).depth("z"),
        "weights": with_weights,
        "lens": lambda: scene.render(**calibration(matrix, *size), distortion=LENS),
        "moved": lambda: scene.moved(scene.vertices + 1e-6 * next(steps)).render(**view),
        "points": lambda: scene.visible(points, **view),
        "check": checked,
    }
    return {name: millis(call, seconds) for name, call in calls.items()}


def shell_ratios(scene: list[object], folder: Path) -> Ratios:
    ids, depth = ["--ids", folder / "i.npy"], ["--depth", folder / "d.npy", "--depth-kind", "z"]
    calls = {
        "ids": ["render", *scene, *ids],
        "with depths": ["render", *scene, *ids, *depth],
        "a picture": ["render", *scene, "-o", folder / "p.png"],
        "check": ["check", *scene, *ids, *depth],
    }
    times = {}
    for name, words in calls.items():
        start = time.perf_counter()
        run(*words)
        times[name] = time.perf_counter() - start
    return {f"shell: {name}": seconds / times["ids"] for name, seconds in times.items() if name != "ids"}


def fork(model: Path, view: list[str], size: tuple[int, int], seconds: float) -> Ratios:
    sized = [model, "--size", "x".join(map(str, size))]
    peers = ["--algorithms", "meshlet,z-buffer,opengl", "--worker", "embree=hsr-embree-worker"]
    report = json.loads(run("compare", *sized, *view, *peers, "--threads", THREADS, "--repeat", 21, "--json"))
    results = {result["algorithm"]: result for result in report["results"]}
    opengl, embree = results["opengl"]["renderMillis"], results["embree"]["renderMillis"]
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        times = pool.submit(python_millis, model, np.reshape(report["matrix"], (4, 4)), size, seconds).result()
    # Only rays can follow a lens, and Embree has to build its tree again for vertices that have moved.
    rivals = {"lens": embree, "moved": min(opengl, embree + results["embree"]["prepareMillis"])}
    return {
        **{f"Java: {name}": min(opengl, embree) / results[name]["renderMillis"] for name in ("meshlet", "z-buffer")},
        **{f"Python: {name}": rivals.get(name, min(opengl, embree)) / ours for name, ours in times.items()},
        **shell_ratios([*sized, "--matrix=" + ",".join(map(repr, report["matrix"]))], model.parent),
    }


def interval(ratios: list[float]) -> str:
    logs = np.log(ratios)
    margin = T[len(logs)] * logs.std(ddof=1) / np.sqrt(len(logs))
    middle, low, high = (f"{x:.0f}" if x >= 10 else f"{x:.1f}" for x in np.exp(logs.mean() + margin * SIDES))
    return f"{middle} [{low}, {high}]"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--mesh", default=STUDY["mesh"], help="your model, which is drawn once and as 16 copies")
    parser.add_argument("--scenes", type=int, choices=range(1, 5), default=4, help="take only the first so many")
    parser.add_argument("--size", default=STUDY["size"])
    parser.add_argument("--forks", type=int, choices=T, default=4)
    parser.add_argument("--seconds", type=float, default=1.5, help="for each call's warm-up, and for its timing")
    options = parser.parse_args()
    width, height = map(int, options.size.split("x"))
    entries = [each if isinstance(each, dict) else {"scene": each} for each in STUDY["scenes"][:options.scenes]]
    names = [entry["scene"].replace("{mesh}", options.mesh) for entry in entries]
    forks: list[list[Ratios]] = []
    with tempfile.TemporaryDirectory() as folder:
        models = [Path(folder, f"{k}.obj") for k in range(len(names))]
        for name, model in zip(names, models):
            run("convert", name, "-o", model)
        views = [[f"--{key}={','.join(map(str, np.ravel(value)))}" for key, value in entry.get("view", {}).items()]
                 for entry in entries]
        for _ in range(options.forks):
            forks.append([fork(model, view, (width, height), options.seconds) for model, view in zip(models, views)])
    print("| | " + " | ".join(names) + " | Geometric mean |\n" + "|---" * (len(names) + 2) + "|")
    for row in forks[0][0]:
        cells = [[scenes[k][row] for scenes in forks] for k in range(len(names))]
        means = [statistics.geometric_mean(ratios[row] for ratios in scenes) for scenes in forks]
        print(f"| {row} | " + " | ".join(map(interval, [*cells, means])) + " |")


if __name__ == "__main__":
    main()
