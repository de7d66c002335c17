import os
import resource
import shutil
import subprocess

import programs
import pytest
from programs import BUILD, PATIENCE, ROOT, Clock, Pane, Server, environment, run
from runners import GUIDE

resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)


@pytest.fixture
def serve(tmp_path):
    servers = []

    def start(*arguments, **options):
        servers.append(Server(tmp_path / f"server{len(servers)}", *arguments, **options))
        return servers[-1]
    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def clock(tmp_path):
    return Clock(tmp_path)


@pytest.fixture
def noughts(tmp_path):
    return lambda *arguments, typed="": run("noughts", *arguments, home=tmp_path, typed=typed)


@pytest.fixture
def noughtsd(tmp_path):
    return lambda *arguments: run("noughtsd", *arguments, home=tmp_path)


@pytest.fixture
def ctl(server, tmp_path):
    return lambda *words, typed=b"": run("noughtsctl", "--db", server.db, *words, home=tmp_path, typed=typed)


@pytest.fixture
def terminal(tmp_path):
    panes = []

    def open_pane(*size):
        panes.append(Pane(tmp_path, *size))
        return panes[-1]
    yield open_pane
    for pane in panes:
        pane.close()


@pytest.fixture
def certify(tmp_path):
    return lambda name: programs.certify(tmp_path, name)


@pytest.fixture
def secure(serve, certify):
    certificate, key = certify("first")
    return serve("--tls-cert", certificate, "--tls-key", key, "--tls-port", "0", "--https-port", "0"), certificate


@pytest.fixture
def start_bot(tmp_path):
    """The runner, in a folder that has the guide's two bots."""
    runners = []
    (tmp_path / "any.py").write_text(GUIDE.split("```python\n")[1].split("```")[0])
    shutil.copy(ROOT / "docs/mine.py", tmp_path)

    def start_runner(*arguments, wrapper=()):
        variables = environment(tmp_path, PATH=f"{BUILD}:{os.environ['PATH']}")
        runners.append(subprocess.Popen([*wrapper, BUILD / "noughts-bot", *map(str, arguments)], cwd=tmp_path,
                                        text=True, env=variables, stdout=subprocess.PIPE, stderr=subprocess.PIPE))
        return runners[-1]
    yield start_runner
    for runner in runners:
        runner.kill()
        runner.communicate()


@pytest.fixture
def bot(start_bot):
    def run_to_the_end(*arguments, status=0):
        runner = start_bot(*arguments)
        output, errors = runner.communicate(timeout=4 * PATIENCE)
        assert runner.returncode == status, errors
        return output, errors
    return run_to_the_end
