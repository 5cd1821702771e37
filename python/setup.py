"""Builds hsr.jar from the checkout around this folder, and puts it in the package."""
import os
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

from setuptools import setup
from setuptools.command.build_py import build_py

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent


def version():
    if not (ROOT / "pom.xml").exists():
        raise SystemExit("hsr is built from a whole checkout, or from a git URL that ends in #subdirectory=python")
    return ElementTree.parse(ROOT / "pom.xml").findtext("{*}version").replace("-SNAPSHOT", ".dev0")


class BuildWithJar(build_py):
    def run(self):
        if os.name == "nt":
            build = [ROOT / "mvnw.cmd", "-Dquick", "-Dmaven.test.skip", "--projects", "cli", "--also-make", "package"]
        else:
            # The launcher builds only what is stale.
            build = ["sh", ROOT / "hsr", "--version"]
        if subprocess.run(build, cwd=ROOT).returncode != 0:
            raise SystemExit("hsr.jar could not be built. That needs a JDK, 17 or newer: see https://adoptium.net")
        shutil.copyfile(ROOT / "cli/target/hsr.jar", HERE / "src/hsr/hsr.jar")
        super().run()


setup(version=version(), cmdclass={"build_py": BuildWithJar})
