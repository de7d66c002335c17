import resource

import programs
import pytest
from programs import Clock, Pane, Server, run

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
