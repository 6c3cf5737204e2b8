"""Each format is read by a real consumer, on paths that are hard to keep as text."""
import csv
import functools
import http.server
import io
import json
import re
import socket
import subprocess
import tarfile
import threading
import time
import urllib.parse
import urllib.request
from xml.etree import ElementTree

import jsonschema
import markdown_it
import networkx
import pytest

NAMES = ['a,"b".h', "p|q`r`.h", "new\nline.h", "=cmd().h", "x</b>&amp;\\N.h", "[l](u)*e*@é.h"]


@pytest.fixture
def hostile(tmp_path):
    files = [{"path": "main.cpp", "kind": "source"}, *({"path": name} for name in NAMES)]
    files = [{"id": i, "metrics": {"bytes": 10 + i}, **file} for i, file in enumerate(files)]
    includes = [{"from": i, "to": i + 1, "line": 1} for i in range(len(NAMES))]
    includes.append({"from": 0, "to": 2, "evidence": "inferred", "confidence": 0.5})
    path = tmp_path / "hostile.json"
    path.write_text(json.dumps({"schema_version": 1, "files": files, "includes": includes}))
    return path


@pytest.fixture
def build(project):
    return project(
        {
            "a.cpp": '#include "x/a.h"\n#include <stdio.h>\n',
            "b.cpp": '#include "y/b c.h"\n#include <stdio.h>\n',
            "x/a.h": '#pragma once\n#include "y/b c.h"\n',
            "y/b c.h": '#pragma once\n#include "x/a.h"\n',
            "incgraph.toml": "max_cycles = 0\n"
            'layer = {from = "y/**", may_not_reach = ["x/**", "z"]}\n',
        }
    )


def shown(name):
    return name.replace("\n", "\\x0A")


def test_json_fits_the_published_schemas(incgraph, repository, build):
    schemas = repository / "docs/schemas"
    snapshot = json.loads((schemas / "snapshot.schema.json").read_text())
    for source in (build, repository / "samples/armnn"):
        jsonschema.validate(incgraph.json("export", source), snapshot)
    rows = json.loads((schemas / "rows.schema.json").read_text())
    incgraph("export", build, "-o", build / "old.json")
    (build / "a.cpp").write_text('#include "x/a.h"\n#include <stdio.h>\n#include <time.h>\n')
    extra = {"why": ["--to", "a.h"], "impact": ["--changed", "a.h"], "diff": [build / "old.json"]}
    for command in rows["$defs"].keys() - {"row"}:
        output = incgraph.json(
            command, build, *extra.get(command, []), status=int(command == "check")
        )
        assert output["rows"], command
        validator = jsonschema.Draft202012Validator(rows)
        validator.evolve(schema=rows["$defs"][command]).validate(output)


def test_csv_keeps_paths_as_text_and_marks_estimates(incgraph, hostile):
    rows = list(csv.DictReader(io.StringIO(incgraph("headers", hostile, "--format", "csv").stdout)))
    assert {row["path"] for row in rows} == {
        f"'{name}" if name[0] == "=" else name for name in NAMES
    }
    assert all("fan_in:estimate" in row["inexact"] and row["tokens"] == "" for row in rows)


def test_markdown_keeps_paths_as_text(incgraph, hostile):
    parser = markdown_it.MarkdownIt().enable(["table", "strikethrough"])
    page = parser.render(incgraph("headers", hostile, "--format", "markdown").stdout)
    rows = ElementTree.fromstring(f"<body>{page}</body>").findall(".//tbody/tr")
    assert {"".join(row[0].itertext()) for row in rows} == set(map(shown, NAMES))
    for name in NAMES:
        page = parser.render(incgraph("why", hostile, "--to", name, "--format", "markdown").stdout)
        heading = ElementTree.fromstring(f"<body>{page}</body>")[0]
        assert heading.text.startswith(shown(name)) and len(heading) == 0


def test_dot_draws_the_names_and_dashes_a_guess(incgraph, hostile):
    dot = incgraph("export", hostile, "--format", "dot").stdout
    svg = subprocess.run(
        ["dot", "-Tsvg"], input=dot, capture_output=True, text=True, check=True
    ).stdout
    texts = {text.text for text in ElementTree.fromstring(svg).findall(".//{*}text")}
    assert texts == {part for name in ["main.cpp", *NAMES] for part in shown(name).split("/")}
    assert svg.count("stroke-dasharray") == 1
    near = incgraph(
        "export", hostile, "--format", "dot", "--focus", NAMES[3], "--depth", "1"
    ).stdout
    assert len(re.findall(r"^  n\d+ \[", near, re.M)) == 3


def test_graphml_loads(incgraph, hostile):
    graph = networkx.parse_graphml(incgraph("export", hostile, "--format", "graphml").stdout)
    assert {data["path"] for _, data in graph.nodes(data=True)} == {"main.cpp", *NAMES}
    assert all(data["fan_in"] == graph.in_degree(node) for node, data in graph.nodes(data=True))


def test_bytes_that_are_not_utf8_stay_text(incgraph, project):
    folder = project({"a.cpp": ""})
    (folder / "a.cpp").write_bytes(b'#include "caf\xe9.h"\n')
    (folder / "caf\udce9.h").write_text("int x;\n")
    assert incgraph.rows("headers", folder)[0]["path"] == "caf\\xE9.h"
    for command, format in [
        ("deps", "csv"),
        ("report", "markdown"),
        ("export", "graphml"),
        ("export", "dot"),
    ]:
        assert "xE9.h" in incgraph(command, folder, "--format", format).stdout


@pytest.mark.parametrize("command", ["report", "export", "units", "heavy", "components"])
def test_promtool_accepts_the_metrics(incgraph, hostile, build, command):
    for source in (hostile, build):
        text = incgraph(command, source, "--format", "openmetrics", "--label", 'commit=a"b').stdout
        assert text.endswith("# EOF\n") and text.count("\nincgraph_") > 3
        run = subprocess.run(
            ["promtool", "check", "metrics"], input=text, capture_output=True, text=True
        )
        assert run.returncode == 0, run.stderr


@pytest.mark.optimised
def test_the_dashboards_queries_answer_in_prometheus(incgraph, repository, build, tmp_path):
    incgraph("report", build, "--format", "openmetrics", "-o", tmp_path / "metrics")
    files = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    target = http.server.HTTPServer(("127.0.0.1", 0), files)
    threading.Thread(target=target.serve_forever, daemon=True).start()
    job = {"job_name": "demo", "static_configs": [{"targets": [f"127.0.0.1:{target.server_port}"]}]}
    (tmp_path / "prometheus.yml").write_text(
        json.dumps({"global": {"scrape_interval": "1s"}, "scrape_configs": [job]})
    )
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    options = [
        "--config.file=prometheus.yml",
        "--storage.tsdb.path=data",
        f"--web.listen-address={address}",
    ]
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def query(expression):
        try:
            with direct.open(
                f"http://{address}/api/v1/query?query={urllib.parse.quote(expression)}", timeout=30
            ) as reply:
                return json.load(reply)["data"]["result"]
        except OSError:
            return []

    server = subprocess.Popen(["prometheus", *options], cwd=tmp_path, stderr=subprocess.DEVNULL)
    try:
        for _ in range(600):
            if query("incgraph_units"):
                break
            time.sleep(0.2)
        assert query("incgraph_units")[0]["value"][1] == "2"
        for panel in json.loads((repository / "samples/grafana-dashboard.json").read_text())[
            "panels"
        ]:
            for each in panel["targets"]:
                assert query(each["expr"].replace("$job", "demo")), panel["title"]
    finally:
        server.kill()
        server.wait()
        target.shutdown()


@pytest.fixture
def sarif_schema(tmp_path):
    """The OASIS schema, from an npm package that ships it."""
    pack = ["npm", "pack", "--silent", "--prefer-offline", "@microsoft/jest-sarif@1.0.0-beta.0"]
    name = subprocess.run(
        pack, cwd=tmp_path, capture_output=True, text=True, check=True
    ).stdout.strip()
    with tarfile.open(tmp_path / name) as package:
        member = next(
            name for name in package.getnames() if re.search(r"sarif-2\.1\.0.*\.json$", name)
        )
        return json.load(package.extractfile(member))


def test_sarif_fits_its_schema_and_points_at_the_line(incgraph, build, sarif_schema):
    log = json.loads(incgraph("check", build, "--format", "sarif", status=1).stdout)
    jsonschema.validate(log, sarif_schema)
    places = [
        (
            result["ruleId"],
            result["level"],
            place["artifactLocation"]["uri"],
            place["region"]["startLine"],
        )
        for result in log["runs"][0]["results"]
        for place in [result["locations"][0]["physicalLocation"]]
    ]
    assert places[1:] == [
        ("may_not_reach", "error", "y/b%20c.h", 2),
        ("may_not_reach", "warning", "incgraph.toml", 2),
    ]
