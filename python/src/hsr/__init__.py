"""The exact face in each pixel of a triangle mesh, and verdicts on other renderers."""
from ._image import Image
from ._keywords import CheckKeywords, ViewKeywords
from ._scene import Scene, check, frames, render
from ._verdict import Verdict

__all__ = ["CheckKeywords", "Image", "Scene", "Verdict", "ViewKeywords", "check", "frames", "render"]
