"""How the jar in this package is started."""
from __future__ import annotations

import os
import shutil
import sys
from pathlib import Path

ADVICE = (
    "hsr needs Java 17 or newer, on the PATH or in JAVA_HOME. Get it with 'apt install default-jre-headless',"
    " with 'conda install -c conda-forge openjdk', or from https://adoptium.net"
)

# Java prints its own warnings on standard output, where they would be taken for replies.
_WARNINGS_TO_STDERR = ["-Xlog:disable", "-Xlog:all=warning:stderr", "-XX:+DisplayVMOutputToStderr"]


def command(*arguments: str) -> list[str]:
    home = os.environ.get("JAVA_HOME")
    java = shutil.which("java", path=os.path.join(home, "bin") if home else None)
    if java is None:
        raise RuntimeError(f"there is no java {f'in JAVA_HOME, {home}' if home else 'on the PATH'}. {ADVICE}")
    jar = str(Path(__file__).with_name("hsr.jar"))
    return [java, *_WARNINGS_TO_STDERR, *os.environ.get("JAVA_OPTS", "").split(), "-jar", jar, *arguments]


def environment() -> dict[str, str]:
    """Java spells file names in the locale's character set, which in many containers is ASCII."""
    is_utf8 = sys.platform == "linux" and sys.getfilesystemencoding() == "utf-8"
    return {**os.environ, "LC_ALL": "C.UTF-8"} if is_utf8 else dict(os.environ)
