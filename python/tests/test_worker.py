"""The worker's life. Most of these run in a Python of their own."""
import os
import pickle
import signal
import subprocess
import sys
import textwrap
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import hsr
from shapes import FACES, IDS, MATRIX, SIZE, VERTICES

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these look at processes in /proc")

START = """
import os, signal, numpy as np, hsr
from shapes import *
def worker():
    return hsr._worker.WORKER._connection._process.pid
def is_right(scene):
    return (scene.render(matrix=MATRIX, size=SIZE).ids == IDS).all()
def render_for_minutes():
    slivers = np.random.default_rng(1).uniform(-1, 1, (200_000, 1, 3)) * [[[1], [-1], [-1.0001]]]
    slivers[:, 2, 0] += 0.001
    scene = hsr.Scene(slivers.reshape(-1, 3), np.arange(600_000).reshape(-1, 3), threads=1)
    print(worker(), flush=True)
    signal.alarm(1)
    scene.render(matrix=np.eye(4), size=(4000, 4000))
"""


def python(script: str, **variables: str) -> "subprocess.Popen[str]":
    return subprocess.Popen(
        [sys.executable, "-c", START + textwrap.dedent(script)],
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), **variables},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def output_of(script: str, **variables: str) -> str:
    with python(script, **variables) as process:
        return process.communicate(timeout=120)[0].strip()


def ends_soon(pid: int) -> bool:
    for _ in range(100):
        try:
            if ") Z " in Path(f"/proc/{pid}/stat").read_text():
                return True
        except (FileNotFoundError, ProcessLookupError):
            return True
        time.sleep(0.1)
    os.kill(pid, signal.SIGKILL)
    return False


def test_it_ends_with_python_and_says_nothing() -> None:
    assert ends_soon(int(output_of("hsr.Scene(VERTICES, FACES); print(worker())", PYTHONWARNINGS="error")))


def test_it_ends_in_the_middle_of_a_frame_when_python_is_killed() -> None:
    with python("render_for_minutes()") as process:
        assert process.stdout is not None
        worker = int(process.stdout.readline())
        assert ends_soon(worker)
    assert process.returncode == -signal.SIGALRM


def test_scenes_outlive_an_interruption_and_a_crash() -> None:
    lines = output_of("""
        scene = hsr.Scene(VERTICES, FACES)
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        try:
            render_for_minutes()
        except KeyboardInterrupt:
            print(is_right(scene))
        os.kill(worker(), signal.SIGKILL)
        os.waitid(os.P_PID, worker(), os.WEXITED | os.WNOWAIT)
        print(is_right(scene))
        """).splitlines()
    assert lines[1:] == ["True", "True"] and ends_soon(int(lines[0]))


def test_a_forked_child_has_a_worker_of_its_own() -> None:
    assert output_of("""
        scene = hsr.Scene(VERTICES, FACES)
        first = worker()
        if os.fork() == 0:
            print(is_right(scene), worker() != first)
        else:
            os.wait()
            print(is_right(scene), worker() == first)
        """).split() == ["True"] * 4


def test_scenes_that_are_dropped_free_their_memory() -> None:
    assert output_of("""
        faces = np.arange(30_000).reshape(-1, 3)
        images = [hsr.Scene(np.random.rand(200_000, 3), faces).render(size=(1, 1)) for _ in range(20)]
        print(images[0].normals().shape)
        try:
            images[0] = hsr.render(VERTICES, FACES, size=(20_000, 20_000))
        except RuntimeError as fault:
            print("JAVA_OPTS=-Xmx" in str(fault), is_right(hsr.Scene(VERTICES, FACES)))
        """, JAVA_OPTS="-Xmx64m").splitlines() == ["(1, 1, 3)", "True True"]


def test_running_out_of_memory_is_no_fault_of_the_input(tmp_path: Path) -> None:
    model = tmp_path / "cameras.gltf"
    model.write_text('{"asset": {"version": "2.0"}, "extras": [' + "[{}]," * 2_000_000 + "0]}")
    assert output_of(f"""
        lens = dict(K=[[4e4, 0, 1e4], [0, 4e4, 1e4], [0, 0, 1]], R=[0, 0, 0], t=[0, 0, 1], pixel_centre=0.5)
        for view in (dict(lens, distortion=[0.1, 0, 0, 0]), dict(camera={str(model)!r})):
            try:
                hsr.render(VERTICES, FACES, size=(20_000, 20_000), **view)
            except RuntimeError as fault:
                print("JAVA_OPTS=-Xmx" in str(fault), is_right(hsr.Scene(VERTICES, FACES)))
        """, JAVA_OPTS="-Xmx64m").splitlines() == ["True True"] * 2


def test_missing_or_old_java_says_how_to_get_it(tmp_path: Path) -> None:
    script = "hsr.Scene(VERTICES, FACES)"
    assert "no java on the PATH. hsr needs Java 17" in output_of(script, PATH=str(tmp_path), JAVA_HOME="")
    java = tmp_path / "bin" / "java"
    java.parent.mkdir()
    java.write_text("#!/bin/sh\necho UnsupportedClassVersionError >&2; exit 1")
    java.chmod(0o755)
    assert "UnsupportedClassVersionError\nhsr needs Java 17" in output_of(script, JAVA_HOME=str(tmp_path))


def test_threads_get_the_images_of_their_own_scenes() -> None:
    def is_right(shift: int) -> bool:
        scene = pickle.loads(pickle.dumps(hsr.Scene(VERTICES, [[0, 0, 0]] * shift + FACES.tolist())))
        return all((scene.render(matrix=MATRIX, size=SIZE).ids == IDS + shift * (IDS >= 0)).all() for _ in range(10))

    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(is_right, range(8)))
