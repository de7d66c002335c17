"""Running the real programs, for tests, benchmarks and pictures."""
from __future__ import annotations

import os
import re
import shlex
import signal
import sqlite3
import subprocess
import time
import uuid
from contextlib import closing
from pathlib import Path
from typing import Any, Callable, Sequence, TypeVar

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("NOUGHTS_BUILD", ROOT / "build"))
PATIENCE = 30  # seconds; only a failing test waits this long

T = TypeVar("T")


def until(condition: Callable[[], T | None], what: Callable[[], str] = str, patience: float = PATIENCE,
          step: float = 0.01) -> T:
    """Waits for something that announces itself in no other way."""
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, f"still waiting:\n{what()}"
        time.sleep(step)
    return result


def environment(home: Path, **more: str) -> dict[str, str]:
    return {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8", **more}


def run(program: str, *arguments: object, home: Path, typed: str | bytes = "") -> subprocess.CompletedProcess[str]:
    done = subprocess.run([str(BUILD / program), *map(str, arguments)], capture_output=True, timeout=PATIENCE,
                          input=typed.encode() if isinstance(typed, str) else typed, env=environment(home), cwd=home)
    return subprocess.CompletedProcess(done.args, done.returncode, done.stdout.decode(), done.stderr.decode())


def certify(folder: Path, name: str) -> tuple[Path, Path]:
    """A self-signed certificate for localhost, and its key."""
    certificate, key = folder / f"{name}.pem", folder / f"{name}.key"
    subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes",
                    "-subj", f"/CN={name}", "-addext", "subjectAltName=DNS:localhost", "-out", certificate,
                    "-keyout", key], check=True, capture_output=True)
    return certificate, key


class Clock:
    """Time that a test can move on, for any program that is run under `wrapper`."""

    def __init__(self, folder: Path):
        self.file = folder / "clock"
        self.seconds = 0
        self.advance(0)
        library = next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"))
        self.wrapper = ["env", f"LD_PRELOAD={library}", f"FAKETIME_TIMESTAMP_FILE={self.file}", "FAKETIME_NO_CACHE=1",
                        "DONT_FAKE_MONOTONIC=0"]

    def advance(self, seconds: int) -> None:
        """A program sees it when it next wakes, which the server does every second."""
        self.seconds += seconds
        draft = self.file.with_suffix(".new")
        draft.write_text(f"+{self.seconds}")
        draft.replace(self.file)


class Server:
    """A noughtsd on free loopback ports. Started again, it has the same ports and database."""

    def __init__(self, folder: Path, *arguments: object, wrapper: Sequence[str] = (), program: Path | None = None):
        folder.mkdir(parents=True, exist_ok=True)
        self.db = folder / "games.db"
        self.log_path = folder / "log"
        self.command = [*wrapper, str(program or BUILD / "noughtsd"), "--db", str(self.db), *map(str, arguments)]
        self.ports = {"proto": 0, "telnet": 0, "http": 0}
        self.start()

    def start(self) -> None:
        flags = [f"--{door}-port={port}".replace("proto-", "") for door, port in self.ports.items()]
        with self.log_path.open("w") as log:
            self.process = subprocess.Popen(self.command + flags, stderr=log)
        until(lambda: "to play" in self.log or self.process.poll() is not None, step=0.001)
        assert self.process.poll() is None, self.log
        self.ports = {door: int(port) for door, port in re.findall(r"^listening (\w+) \S+:(\d+)$", self.log, re.M)}

    @property
    def log(self) -> str:
        return self.log_path.read_text()

    @property
    def address(self) -> str:
        return f"127.0.0.1:{self.ports['proto']}"

    def stop(self) -> None:
        """A clean exit also shows that the sanitizers found nothing."""
        if self.process.returncode is None:
            self.process.terminate()
            assert self.process.wait(PATIENCE) == 0, self.log

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def reload(self) -> None:
        reloads = self.log.count("reloaded")
        self.process.send_signal(signal.SIGHUP)
        until(lambda: self.log.count("reloaded") > reloads)

    def query(self, sql: str, *values: object) -> list[Any]:
        with closing(sqlite3.connect(f"file:{self.db}?mode=ro", uri=True)) as db:
            return db.execute(sql, values).fetchall()


def resident_kb(pid: int) -> int:
    return int(Path(f"/proc/{pid}/status").read_text().split("VmRSS:")[1].split()[0])


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


class Pane:
    """A real terminal, in a tmux server of its own, with a shell in it."""

    def __init__(self, home: Path, columns: int = 80, rows: int = 24):
        self.home = home
        self.clicked = -1, -1
        self.name = f"noughts-{uuid.uuid4()}"  # a closed server listens a moment longer, so no name may return
        self.tmux("-f", "/dev/null", "new-session", "-d", "-x", columns, "-y", rows, "env PS1='ready$ ' dash -i",
                  ";", "set", "status", "off", ";", "resize-window", "-x", columns, "-y", rows)
        self.wait("ready$")

    def tmux(self, *arguments: object) -> str:
        return subprocess.run(["tmux", "-u", "-L", self.name, *map(str, arguments)], check=True, text=True,
                              capture_output=True, env=environment(self.home), cwd=self.home).stdout

    def run(self, *command: object) -> None:
        self.line(shlex.join(map(str, command)))

    def line(self, text: str) -> None:
        self.type(text + "\r")

    def type(self, text: str) -> None:
        self.tmux("send-keys", "-H", *(f"{byte:02x}" for byte in text.encode()))

    def press(self, *keys: str) -> None:
        self.tmux("send-keys", *keys)

    def screen(self, colours: bool = False) -> str:
        return self.tmux("capture-pane", "-p", *(["-e", "-N"] if colours else []))

    def wait(self, *texts: str) -> str:
        """Returns the screen, once one of the texts is on it."""
        def look() -> str | None:
            screen = self.screen()
            return screen if any(text in screen for text in texts) else None
        return until(look, self.screen)

    def click(self, column: int, row: int, times: int = 1) -> None:
        self.type(f"\033[<0;{column + 1};{row + 1}M\033[<0;{column + 1};{row + 1}m" * times)
        self.clicked = column, row

    def click_on(self, text: str, times: int = 1) -> None:
        """It avoids the place of the last click, since that would make a double click."""
        lines = self.wait(text).splitlines()
        column, row = next((line.index(text), row) for row, line in enumerate(lines) if text in line)
        self.click(column + (self.clicked == (column, row)), row, times)

    def resize(self, columns: int, rows: int) -> None:
        self.tmux("resize-window", "-x", columns, "-y", rows)

    def show(self, variables: str) -> str:
        return self.tmux("display-message", "-p", variables).strip()

    def close(self) -> None:
        self.tmux("kill-server")
