"""container.py FOLDER [BUILD OPTION]...: builds the image on a base from mmdebstrap, and tries it.

buildah runs it in a chroot, which shares this machine's network, so the server is kept to loopback.
"""
import json
import os
import re
import shutil
import signal
import socket
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

from programs import PATIENCE, ROOT, until

FOLDER = Path(sys.argv[1]).resolve()
BUILDAH = ["buildah", "--root", str(FOLDER / "storage"), "--runroot", str(FOLDER / "run"), "--storage-driver", "vfs"]
USER = 7373


def buildah(*arguments: str) -> str:
    return subprocess.run([*BUILDAH, *arguments], check=True, text=True, stdout=subprocess.PIPE).stdout.strip()


def build() -> None:
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir(parents=True)
    subprocess.run(["mmdebstrap", "--quiet", "--variant=apt", "trixie", FOLDER / "base.tar"], check=True)
    buildah("add", "--quiet", base := buildah("from", "scratch"), str(FOLDER / "base.tar"), "/")
    buildah("commit", "--quiet", "--rm", base, "base")
    subprocess.run([*BUILDAH, "bud", "--isolation", "chroot", "--format", "docker", "--pull-never", "--build-arg",
                    "BASE=base", "--tag", "noughts", *sys.argv[2:], str(ROOT)], check=True)


def server_process(volume: Path) -> int:
    """Returns the id of whichever process is behind the operator's socket."""
    with socket.socket(socket.AF_UNIX) as link:
        link.connect(str(volume / "noughts.db-admin"))
        process, user, _ = struct.unpack("3i", link.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12))
    assert user == USER
    return int(process)


def try_image(volume: Path) -> None:
    config = json.loads(buildah("inspect", "--type", "image", "noughts"))["Docker"]["config"]
    assert list(config["Volumes"]) == ["/var/lib/noughts"] and config["StopSignal"] == "SIGTERM"
    container = buildah("from", "--pull-never", "noughts")
    tree = Path(buildah("mount", container))
    assert (tree / "var/lib/noughts").stat().st_uid == USER
    size = sum(file.stat().st_size for file in tree.rglob("*") if file.is_file())
    os.chown(volume, USER, USER)
    settings = ["LISTEN=127.0.0.1", "PORT=0", "TELNET_PORT=off", "HTTP_PORT=0", "SSH_PORT=0"]
    inside = [*BUILDAH, "run", "--isolation", "chroot", "--volume", f"{volume}:/var/lib/noughts",
              *(f"--env=NOUGHTS_{setting}" for setting in settings), container, "--"]

    def run(*command: str, typed: bytes = b"") -> subprocess.CompletedProcess[bytes]:
        return subprocess.run([*inside, *command], input=typed, stdout=subprocess.PIPE, timeout=PATIENCE)

    log = FOLDER / "log"
    with log.open("w") as file, subprocess.Popen([*inside, *config["Cmd"]], stderr=file,
                                                 stdin=subprocess.DEVNULL) as server:
        try:
            address = until(lambda: re.search(r"to play, type: noughts (\S+)", log.read_text()), log.read_text)[1]
            assert run(*config["Healthcheck"]["Test"][1:]).returncode == 0
            assert b"Al wins!" in run("noughts", address, typed=b"2\nAl\nBo\n1\n1\n4\n2\n5\n3\n").stdout
            backup = run("noughtsctl", "backup", "-").stdout
        finally:
            os.kill(server_process(volume), signal.SIGTERM)
        assert server.wait(PATIENCE) == 0 and log.read_text().endswith(" info stopped\n")
    assert run(*config["Healthcheck"]["Test"][1:]).returncode != 0
    assert b"Restored" in run("noughtsctl", "restore", "-", typed=backup).stdout
    print(f"The image holds {size / 1e6:.0f} MB. It served a game as user {USER}, stopped cleanly and restored.")


if __name__ == "__main__":
    build()
    with tempfile.TemporaryDirectory() as folder:
        try_image(Path(folder))
