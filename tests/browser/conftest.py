import json
import os
import shutil
import subprocess
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import quote, urlsplit

import pytest
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parents[2]
COVSUM = os.environ.get("COVSUM", ROOT / "target/release/covsum")


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("google-chrome")
    if not chromium:
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def command():
    return lambda *arguments, cwd=ROOT: subprocess.check_output([COVSUM, *map(str, arguments)], cwd=cwd, text=True)


class Server:
    def __init__(self, arguments, folder, **environment):
        self.process = subprocess.Popen(
            [COVSUM, "serve", *arguments], cwd=folder, env=os.environ | environment, stdout=subprocess.PIPE, text=True
        )
        self.address = self.process.stdout.readline().strip()
        self.port, self.token = urlsplit(self.address).port, self.address.rpartition("=")[2]

    def send(self, method, path, body=None, **headers):
        """The connection, on which the answer may be awaited."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=120)
        body = json.dumps(body) if isinstance(body, dict) else body
        connection.request(method, path, body, {"Authorization": f"Bearer {self.token}"} | headers)
        return connection

    def ask(self, method, path, body=None, **headers):
        response = self.send(method, path, body, **headers).getresponse()
        text = response.read().decode()
        return response.status, json.loads(text) if response.getheader("content-type") == "application/json" else text

    def upload(self, name, contents=None, options=""):
        contents = (ROOT / name).read_bytes() if contents is None else contents
        return self.ask("POST", f"/api/files?name={quote(name)}{options}", contents)

    def summarise(self, **order):
        return self.ask("POST", "/api/summarise", order)


@pytest.fixture
def serve(tmp_path):
    """Starts servers that must write no file, in their folder, the home folder or the temporary one."""
    started, empty = [], tmp_path / "server"
    empty.mkdir()

    def start(*arguments, opens=False, **environment):
        flags = [] if opens else ["--no-open"]
        started.append(Server([*flags, *arguments], empty, HOME=str(empty), TMPDIR=str(empty), **environment))
        return started[-1]

    yield start
    for server in started:
        server.process.kill()
        server.process.wait()
    assert list(empty.iterdir()) == []
