"""One `hsr worker` process, and its protocol."""
from __future__ import annotations

import ast
import contextlib
import io
import json
import struct
import subprocess
import sys
import tempfile
import warnings
from dataclasses import dataclass, field
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from . import _java

_GREETING = b"HSRW" + struct.pack("<i", 1)
_PIPE_BYTES = 1 << 20


@dataclass
class Reply:
    json: Any = None
    text: str = ""
    array: NDArray[Any] = field(default_factory=lambda: np.empty(0))
    png: bytes | None = None
    refusal: str | None = None

    def warn_of_notes(self) -> None:
        """From this one line, so that Python shows each note once, however many frames have it."""
        for note in self.json["notes"]:
            warnings.warn(f"hsr: {note}")


def whole(number: int) -> bytes:
    return struct.pack("<i", number)


class Connection:
    def __init__(self) -> None:
        command = _java.command("worker", "--end-with-parent")
        self._log = tempfile.TemporaryFile()
        # With no buffers, a forked child can close its copies of the pipes and send nothing.
        # In a session of its own, the worker does not get a Ctrl-C that Python catches.
        self._process = subprocess.Popen(
            command,
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            env=_java.environment(),
            start_new_session=True,
        )
        self._requests = cast(io.FileIO, self._process.stdin)
        self._replies = cast(io.FileIO, self._process.stdout)
        if sys.platform == "linux":
            import fcntl

            with contextlib.suppress(OSError):
                fcntl.fcntl(self._replies, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
        try:
            if not self._bytes(len(_GREETING) + 4).startswith(_GREETING):
                raise EOFError
        except EOFError:
            raise RuntimeError(f"{self._last_words('Java could not start hsr')}\n{_java.ADVICE}") from None
        except BaseException:
            self.close()
            raise

    def is_alive(self) -> bool:
        return self._process.poll() is None

    def ask(self, *parts: bytes) -> Reply:
        """Raises ValueError if the worker refuses. After any other exception, the worker has ended."""
        try:
            for part in parts:
                rest = memoryview(part)
                while rest:
                    rest = rest[self._requests.write(rest):]
            reply = self._reply()
        except (EOFError, BrokenPipeError):
            raise RuntimeError(self._last_words("hsr's worker has ended")) from None
        except BaseException:
            # The rest of this reply would be taken for the next.
            self.close()
            raise
        if reply.refusal is not None:
            raise ValueError(reply.refusal)
        return reply

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self.let_go()

    def let_go(self) -> None:
        """Leaves the process to its parent, which a forked child is not."""
        self._process.poll()
        for file in (self._requests, self._replies, self._log):
            file.close()

    def _last_words(self, event: str) -> str:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(timeout=1)
        self._log.seek(0)
        words = self._log.read()[-2000:].decode(errors="replace").strip()
        self.close()
        return f"{event}, with status {self._process.returncode}. {words}".strip()

    def _reply(self) -> Reply:
        reply = Reply()
        while (tag := self._bytes(4)) != b"DONE":
            if tag == b"FAIL":
                return Reply(refusal=self._counted().decode())
            elif tag == b"JSON":
                reply.json = json.loads(self._counted())
            elif tag == b"TEXT":
                reply.text = self._counted().decode()
            elif tag == b"PNG1":
                reply.png = self._counted()
            elif tag == b"NPY1":
                reply.array = self._array()
            elif tag == b"STAT":
                self._counted()
                self._bytes(8)
            else:
                raise RuntimeError(f"hsr's worker sent {tag!r}, which starts no reply")
        self._bytes(struct.calcsize("<id"))
        return reply

    def _array(self) -> NDArray[Any]:
        (header_length,) = struct.unpack("<8xH", self._bytes(10))
        header = ast.literal_eval(self._bytes(header_length).decode())
        array: NDArray[Any] = np.empty(header["shape"], header["descr"])
        self._fill(array.reshape(-1).view(np.uint8).data)
        return array

    def _counted(self) -> bytes:
        return self._bytes(*struct.unpack("<i", self._bytes(4)))

    def _bytes(self, count: int) -> bytes:
        buffer = bytearray(count)
        self._fill(memoryview(buffer))
        return bytes(buffer)

    def _fill(self, rest: memoryview) -> None:
        while rest:
            count = self._replies.readinto(rest)
            if not count:
                raise EOFError
            rest = rest[count:]
