#!/usr/bin/env python3
"""Races hsr draw against Open CASCADE's polygonal hidden-line removal, and prints a table in Markdown.

It needs a C++ compiler and Open CASCADE: on Debian, libocct-modeling-algorithms-dev and libocct-visualization-dev.
"""
import argparse
import json
import subprocess
import timeit
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / "examples" / "target" / "lines"
TOOLKITS = ("TKHLR", "TKMesh", "TKBO", "TKPrim", "TKTopAlgo", "TKBRep", "TKG3d", "TKMath", "TKernel")
PARTS_A_SIDE = {"blocks": 32, "plates": 6, "rings": 5}

# The peer's direction, with a pixel for each unit, so that the lengths compare.
CAMERA = "--eye=2000,-3000,1500 --target 0,0,0 --up z --ortho 1600 --size 1600x1600".split()


def output_of(*command: object) -> str:
    return subprocess.run([str(word) for word in command], check=True, stdout=subprocess.PIPE, text=True).stdout


def process_millis(*command: object) -> float:
    return 1000 * min(timeit.repeat(lambda: output_of(*command), number=1, repeat=3))


def row_of(name: str) -> str:
    hsr, model = ROOT / "hsr", WORK / f"{name}.obj"
    triangles, peer_millis, peer_length = map(float, output_of(WORK / "peer", name, PARTS_A_SIDE[name], model).split())
    warm = json.loads(output_of(hsr, "draw", model, *CAMERA, "--repeat", 15, "--json"))
    figures = (
        triangles,
        peer_millis,
        warm["drawMillis"],
        warm["prepareMillis"],
        process_millis(hsr, "draw", model, *CAMERA, "-o", model.with_suffix(".svg")),
        process_millis(hsr, "render", model, *CAMERA, "--ids", model.with_suffix(".npy")),
    )
    cells = [name, *(f"{figure:,.0f}" for figure in figures), f"{warm['visibleLength'] / peer_length - 1:+.2%}"]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", choices=PARTS_A_SIDE, action="append", help="default: all")
    parser.add_argument("--include", default="/usr/include/opencascade", help="the folder of Open CASCADE's headers")
    options = parser.parse_args()
    WORK.mkdir(parents=True, exist_ok=True)
    source = Path(__file__).with_name("peer.cpp")
    output_of("c++", "-O2", "-isystem", options.include, source, "-o", WORK / "peer", *(f"-l{kit}" for kit in TOOLKITS))
    print("| Model | Triangles | Open CASCADE | A view | Preparing | `draw` | `render --ids` | Visible length |")
    print("|---" * 8 + "|")
    for name in options.model or PARTS_A_SIDE:
        print(row_of(name), flush=True)


if __name__ == "__main__":
    main()
