"""How the jar in this package is started."""
from __future__ import annotations

import contextlib
import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ADVICE = (
    "hsr needs Java 17 or newer, on the PATH or in JAVA_HOME. Get it with 'apt install default-jre-headless',"
    " with 'conda install -c conda-forge openjdk', or from https://adoptium.net"
)

# Java prints its own warnings on standard output, where they would be taken for replies.
_WARNINGS_TO_STDERR = ["-Xlog:disable", "-Xlog:all=warning:stderr", "-XX:+DisplayVMOutputToStderr"]
_OPTIONS_FOR_EVERY_JAVA = ("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")


def command(*arguments: str) -> list[str]:
    home = os.environ.get("JAVA_HOME")
    java = shutil.which("java", path=os.path.join(home, "bin") if home else None)
    if java is None:
        raise RuntimeError(f"there is no java {f'in JAVA_HOME, {home}' if home else 'on the PATH'}. {ADVICE}")
    jar = str(Path(__file__).with_name("hsr.jar"))
    options = [*_WARNINGS_TO_STDERR, *_class_sharing(java, jar), *os.environ.get("JAVA_OPTS", "").split()]
    return [java, *options, "-jar", jar, *arguments]


def _class_sharing(java: str, jar: str) -> list[str]:
    """The options for an archive of classes. If there is none yet, it is made in the background for later starts."""
    own_options = " ".join(os.environ.get(name, "") for name in ("JAVA_OPTS", *_OPTIONS_FOR_EVERY_JAVA))
    cache = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    if os.name != "posix" or re.search("Archive|Xshare|AOT", own_options) or not re.fullmatch("/[^:]*", cache):
        return []
    with contextlib.suppress(OSError):
        versions = [(os.path.realpath(file), os.path.getsize(file), os.path.getmtime(file)) for file in (java, jar)]
        folder = Path(cache, "hsr", "classes", hashlib.sha256(ascii(versions).encode()).hexdigest()[:16])
        for archive in folder.glob("*.jsa"):
            status = archive.stat()
            if archive.stem == str(status.st_size) and status.st_uid == os.geteuid():
                return [f"-XX:SharedArchiveFile={archive}", "-XX:+VerifySharedSpaces", "-Xlog:cds*=off:stderr"]
        folder.mkdir(parents=True, exist_ok=True)
        _start_in_background([java, "-cp", jar, "hsr.programs.ClassArchive", str(folder), "hsr.cli.TrainingRun"])
    return []


def _start_in_background(words: list[str]) -> None:
    """Through a shell that ends at once, so that Python has no child to wait for."""
    subprocess.run(
        ["/bin/sh", "-c", 'nice -n 19 "$@" &', "sh", *words],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env={name: value for name, value in environment().items() if name not in _OPTIONS_FOR_EVERY_JAVA},
    )


def environment() -> dict[str, str]:
    """Java spells file names in the locale's character set, which in many containers is ASCII."""
    is_utf8 = sys.platform == "linux" and sys.getfilesystemencoding() == "utf-8"
    return {**os.environ, "LC_ALL": "C.UTF-8"} if is_utf8 else dict(os.environ)
