"""`covsum serve` as a program uses it, and what it refuses."""

import json
import os
import random
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
JUDGMENT, PDF = "tests/fixtures/kinds/en-us-state.txt", "tests/fixtures/article/article.pdf"


def hard_text():
    """No search proves a long summary of this."""
    draw = random.Random(0)
    words = ["".join(draw.choices("bdgklmnprt", k=3)) + "o" for _ in range(900)]
    return " ".join(f"The {' '.join(draw.choices(words, k=draw.randrange(9, 30)))}." for _ in range(3000))


def test_summaries_are_the_command_lines_in_every_format(serve, command):
    server = serve()
    files = [server.upload(name)[1]["id"] for name in (JUDGMENT, PDF)]
    cases = [
        ({"words": 80, "keep": [20], "ban": [9]}, "--words 80 --keep 20 --ban 9"),
        (
            {"sentences": 3, "preset": "paper", "min-per-document": 1},
            "--sentences 3 --preset paper --min-per-document 1",
        ),
        ({"query": "pelvis", "explain": True, "kind": "text"}, "--query pelvis --explain --kind text"),
        ({"alternatives": 1, "cite": True, "known_text": "storm"}, "--alternatives 1 --cite --known-text storm"),
    ]

    def agrees(case):
        (settings, flags), form = case
        printed = command("summarise", JUDGMENT, PDF, "--format", form, *flags.split())
        return server.summarise(files=files, format=form, **settings) == (
            200,
            json.loads(printed) if form == "json" else printed,
        )

    with ThreadPoolExecutor(8) as clients:
        assert all(
            clients.map(agrees, [(case, form) for case in cases for form in ["json", "text", "markdown", "html"]])
        )
    assert server.summarise(texts=["Six boats sank."])[1]["summary"] == "Six boats sank."


def test_files_are_listed_shown_and_forgotten(serve, command):
    server = serve()
    assert server.upload(PDF) == (200, {"id": 1, "name": PDF, "warnings": []})
    assert server.upload("é.txt", "Café fermé.".encode("cp1252"), "&encoding=windows-1252")[0] == 200
    assert [file["name"] for file in server.ask("GET", "/api/files")[1]["files"]] == [PDF, "é.txt"]
    assert server.ask("GET", "/api/files/1")[1] == json.loads(command("read", PDF, "--format=json"))
    assert server.summarise(files=[2])[1]["summary"] == "Café fermé."
    assert server.ask("DELETE", "/api/files/2")[0] == 204
    assert server.summarise(files=[2])[0] == server.ask("DELETE", "/api/files/2")[0] == 404


def test_a_bad_request_names_its_fault_and_the_server_goes_on(serve):
    server = serve("--max-megabytes=1")
    server.upload(JUDGMENT)
    faults = [
        (server.upload("a.pdf", b"%PDF-1.7 cut short"), 422, "input", "a.pdf"),
        (server.upload("a.txt", b"caf\xe9"), 422, "input", "a.txt, line 1"),
        (server.upload("a.txt", b"a", "&max_megabytes=9"), 400, "setting", "max_megabytes"),
        (server.ask("POST", "/api/files?name=a.txt", **{"Content-Length": "2000000"}), 413, "too-large", "1 MB"),
        (server.ask("POST", "/api/summarise", **{"Content-Length": "20000000"}), 413, "too-large", "10 MB"),
        (server.ask("POST", "/api/summarise", "{"), 400, "setting", "JSON"),
        (server.ask("GET", "/api/files/x"), 404, "not-found", "number"),
        (server.summarise(), 400, "setting", "files"),
        (server.summarise(files=[1, 1]), 400, "setting", "twice"),
        (server.summarise(files=[1], wrods=5), 400, "setting", 'did you mean "words"'),
        (server.summarise(files=[1], solver="highs"), 400, "setting", "HiGHS"),
        (server.summarise(files=[1], keep=[999]), 400, "setting", "--keep 999"),
        (server.summarise(files=[1], include="zebra"), 422, "infeasible", "zebra"),
    ]
    for (status, body), wanted, kind, phrase in faults:
        assert (status, body["kind"]) == (wanted, kind) and phrase in body["error"]
    assert server.summarise(files=[1])[0] == 200


def test_no_setting_names_a_path_or_a_model(serve, command):
    server, usage = serve(), command("summarise", "--help").splitlines()
    flags = [line.split() for line in usage if line.strip().startswith("-")]
    outside = [flag[-2] for flag in flags if flag[-1].startswith(("<FILE", "<PATH", "<MODEL"))]
    assert len(outside) >= 8
    for flag in outside:
        status, body = server.summarise(texts=["Six boats sank."], **{flag.lstrip("-"): str(ROOT / JUDGMENT)})
        assert status == 400 and ("no request may" in body["error"] or "unknown setting" in body["error"]), flag
    assert server.upload(str(ROOT / JUDGMENT), b"Only this.")[0] == 200
    assert server.summarise(files=[1])[1]["summary"] == "Only this."


def test_it_needs_its_token_its_host_and_its_origin(serve):
    server, other = serve(), serve()
    for path in ["/", "/page/script/main.js", "/page/action", "/page/upload", "/api/files", "/nothing"]:
        for token in ["", other.token, server.token[:-1]]:
            assert server.ask("GET", path, Authorization=f"Bearer {token}")[0] == 401
    assert server.ask("GET", f"/?token={server.token}", Authorization="")[0] == 200
    assert server.ask("GET", "/", Host=f"localhost:{server.port}", Origin=f"http://localhost:{server.port}")[0] == 200
    for host in [f"example.org:{server.port}", f"127.0.0.1.example.org:{server.port}", f"127.0.0.1:{other.port}"]:
        assert server.ask("GET", "/", Host=host)[0] == server.ask("GET", "/", Origin=f"http://{host}")[0] == 403
    assert server.ask("GET", "/", Origin="null")[0] == 403
    headers = server.send("GET", "/").getresponse().headers
    assert headers["cache-control"] == "no-store" and "unsafe" not in headers["content-security-policy"]
    if sys.platform == "linux":
        sockets = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()]
        assert [socket[1] for socket in sockets if socket[1].endswith(f":{server.port:04X}") and socket[3] == "0A"] == [
            f"0100007F:{server.port:04X}"
        ]


def test_a_full_queue_refuses_and_abandoned_searches_free_their_thread(serve):
    server = serve("--threads=1")
    server.upload("hard.txt", hard_text().encode())
    endless = [
        server.send("POST", "/api/summarise", {"files": [1], "words": 8000, "no_limit": True}) for _ in range(70)
    ]
    assert any(server.ask("GET", "/api/files")[0] == 503 or time.sleep(0.05) for _ in range(200))
    for connection in endless:
        connection.close()
    assert any(server.ask("GET", "/api/files")[0] == 200 or time.sleep(0.05) for _ in range(200))
    # Without cancelling, the only thread would be busy for the minute after which a search is wound up.
    connection = server.send("POST", "/api/summarise", {"texts": ["Six boats sank."]})
    connection.sock.settimeout(40)
    assert connection.getresponse().status == 200


def test_a_full_store_refuses_and_loses_nothing(serve):
    server = serve()
    statuses = [server.upload("a.txt", b"Six boats sank.")[0] for _ in range(501)]
    assert statuses == [200] * 500 + [507] and server.summarise(files=[1])[0] == 200


@pytest.mark.skipif(sys.platform != "linux", reason="it stands in for xdg-open")
def test_it_opens_the_browser_at_its_address(serve, tmp_path):
    (tmp_path / "xdg-open").write_text(f'#!/bin/sh\necho "$1" > {tmp_path}/opened\n')
    (tmp_path / "xdg-open").chmod(0o755)
    os.mkfifo(tmp_path / "opened")
    server = serve(opens=True, PATH=str(tmp_path))
    assert subprocess.check_output(["cat", tmp_path / "opened"], text=True, timeout=60).strip() == server.address


def test_a_missing_file_or_a_taken_port_ends_it(serve):
    assert serve("nothing.pdf").process.wait() == 1
    assert serve(f"--port={serve().port}").process.wait() == 2
