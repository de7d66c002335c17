"""layers.py OBJECTS: refuses an include or a call that runs upward or in a circle.

OBJECTS is the folder that holds the compiled tree, since calls are read from the linker's symbols.
"""
import re
import subprocess
import sys
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

# A folder may use itself, the folders named here, and whatever those may use. "!" marks a folder
# that is used as a whole: the layers inside it, and what it uses, stay its own.
USES = {
    "proto": "",
    "common/base": "proto",
    "common/wire": "common/base",
    "common/term": "common/base",
    "common/ui/core": "common/wire common/term",
    "common/ui/full": "common/ui/core",
    "common/ui/line": "common/ui/core",
    "common/ui": "common/ui/full common/ui/line",

    "server/game/core": "common/base",
    "server/game/ultimate": "server/game/core",
    "server/game/tournament": "common/base",
    "server/game": "server/game/ultimate server/game/tournament",
    "server/store": "server/game/tournament",

    "server/house/state": "server/game server/store common/wire",
    "server/house/play": "server/house/state",
    "server/house/view": "server/house/play",
    "server/house/screens": "server/house/view",
    "server/house/actions": "server/house/screens",
    "server/house/operator": "server/house/view",
    "server/house": "server/house/actions server/house/operator",

    "server/doors/core": "!server/house common/wire !common/ui",
    "server/doors/terminal": "server/doors/core common/term",
    "server/doors/web": "server/doors/core",
    "server/doors": "server/doors/terminal server/doors/web",
    "server/admin": "server/doors server/store",
    "server/push": "!server/house server/store",
    "server": "server/push server/admin server/game",

    "client/link": "common/wire",
    "client/noughts": "client/link !common/ui",
    "client/ctl": "server",
    "client/bot": "client/link common/ui/core",
    "client/engine": "client/link server/game",
}
# The plain data and arithmetic that the house's own header passes on.
PASSED_ON = {"server/house": ["server/house/state/allowance.c", "server/house/state/search_job.c"]}


def allowed(folder: str) -> set[str]:
    found = {folder}
    for used in USES[folder].split():
        found |= {used[1:], *PASSED_ON.get(used[1:], [])} if used.startswith("!") else allowed(used)
    return found


def symbols(objects: Path, source: Path, flag: str) -> list[str]:
    return subprocess.check_output(["nm", "-g", "-j", flag, objects / source.with_suffix(".o")], text=True).split()


def dependencies(objects: Path, files: list[Path]) -> dict[Path, dict[Path, str]]:
    """For each file, the files that it uses, and one reason for each."""
    sources = [file for file in files if file.suffix == ".c"]
    uses = {file: {Path(name): "includes" for name in re.findall(r'^#include "(.+/.+)"', file.read_text(), re.M)}
            for file in files}
    homes: dict[str, list[Path]] = {}
    for source in sources:
        for name in symbols(objects, source, "--defined-only"):
            homes.setdefault(name, []).append(source)
    for source in sources:
        for name in symbols(objects, source, "--undefined-only"):
            # Two programs may each have a function of one name.
            nearest = sorted(homes.get(name, []), key=lambda home: str(home.parent) not in allowed(str(source.parent)))
            uses[source] |= {home: f"uses {name} of" for home in nearest[:1]}
    return uses


def faults(objects: Path) -> list[str]:
    files = sorted(file for top in ("proto", "common", "server", "client") for file in Path(top).rglob("*.[ch]"))
    if unknown := {str(file.parent) for file in files} - set(USES):
        return [f"{folder} has no place in tests/layers.py" for folder in sorted(unknown)]

    uses = dependencies(objects, files)
    found = [f"{file} {reason} {used}, which is not below it" for file in files for used, reason in uses[file].items()
             if not {str(used), str(used.parent)} & allowed(str(file.parent))]
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as circle:
        found.append("a circle: " + " uses ".join(map(str, reversed(circle.args[1]))))
    return found


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(sys.argv[1]))) or None)
