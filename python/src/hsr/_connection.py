"""One `hsr worker` process, and its protocol."""
from __future__ import annotations

import ast
import contextlib
import io
import json
import os
import struct
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from . import _java
from ._shared import SharedMemory

_GREETING = b"HSRW" + struct.pack("<i", 1)
_PIPE_BYTES = 1 << 20
_MOST_ARRAY_BYTES = (1 << 31) - (1 << 16)


@dataclass
class Reply:
    json: Any = None
    text: str = ""
    arrays: list[NDArray[Any]] = field(default_factory=list)
    png: bytes | None = None
    refusal: str | None = None

    def warn_of_notes(self) -> None:
        """From this one line, so that Python shows each note once, however many frames have it."""
        for note in self.json["notes"]:
            warnings.warn(f"hsr: {note}")


def whole(number: int) -> bytes:
    return struct.pack("<i", number)


def _text(text: str) -> bytes:
    return whole(len(text.encode())) + text.encode()


class Connection:
    def __init__(self) -> None:
        command = _java.command("worker", "--end-with-parent")
        self._log = tempfile.TemporaryFile()
        self._shared: SharedMemory | None = None
        with contextlib.suppress(OSError):
            self._shared = SharedMemory()
        inherited = [self._shared.descriptor] if self._shared else []
        # With no buffers, a forked child can close its copies of the pipes and send nothing.
        # In a session of its own, the worker does not get a Ctrl-C that Python catches.
        try:
            self._process = subprocess.Popen(
                command,
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._log,
                env=_java.environment(),
                start_new_session=True,
                pass_fds=inherited,
            )
        finally:
            for descriptor in inherited:
                os.close(descriptor)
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
        if self._shared is not None:
            try:
                self.ask(b"SHAR", _text(f"/dev/fd/{self._shared.descriptor}"), self._shared.token)
            except ValueError:
                self._shared = None

    def is_alive(self) -> bool:
        return self._process.poll() is None

    def call(self, words: Sequence[str], arrays: Mapping[str, NDArray[Any]]) -> Reply:
        """Runs a command. It fails as `ask` does."""
        try:
            parts = [b"".join([b"CALN", whole(len(words)), *map(_text, words), whole(len(arrays))])]
            for name, array in arrays.items():
                parts += self._attached(name, array)
            return self.ask(*parts)
        finally:
            if self._shared is not None:
                self._shared.end_call()

    def _attached(self, name: str, array: NDArray[Any]) -> list[bytes]:
        if array.nbytes > _MOST_ARRAY_BYTES:
            raise ValueError(f"{name} has {array.nbytes:,} bytes, over the limit of 2 GiB")
        file = io.BytesIO()
        fields = {"descr": array.dtype.str, "fortran_order": False, "shape": array.shape}
        np.lib.format.write_array_header_1_0(file, fields)  # type: ignore[no-untyped-call]
        header = file.getvalue()
        offset = self._shared.put(header, array) if self._shared else None
        start = _text(name) + whole(-1 if offset is None else offset) + whole(len(header) + array.nbytes)
        return [start + header, array.tobytes()] if offset is None else [start]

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
        self._shared = None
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
            elif tag in (b"NPY1", b"NPYS"):
                reply.arrays.append(self._array(self._shared if tag == b"NPYS" else None))
            elif tag == b"STAT":
                self._counted()
                self._bytes(8)
            else:
                raise RuntimeError(f"hsr's worker sent {tag!r}, which starts no reply")
        self._bytes(struct.calcsize("<id"))
        return reply

    def _array(self, shared: SharedMemory | None) -> NDArray[Any]:
        (header_length,) = struct.unpack("<8xH", self._bytes(10))
        header = ast.literal_eval(self._bytes(header_length).decode())
        if shared is not None:
            return shared.take(header["shape"], header["descr"], *struct.unpack("<i", self._bytes(4)))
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
