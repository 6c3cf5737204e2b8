"""Whole sites, made by Doxygen here and compared with the .dot files that it drew them from."""
import json
import random
import re
import shutil
import subprocess

import pytest
from doxygen_sites import (
    PROJECT,
    edges_of,
    linked,
    make_site,
    part_of,
    reach,
    true_edges,
    with_arrows,
)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    others = ["CLASS_GRAPH=YES", "CALL_GRAPH=YES", "DIRECTORY_GRAPH=YES"]
    return make_site(tmp_path_factory.mktemp("site"), "GENERATE_XML=YES", *others)


@pytest.fixture(scope="module")
def png_site(tmp_path_factory):
    return make_site(tmp_path_factory.mktemp("png"), "DOT_IMAGE_FORMAT=png")


@pytest.fixture(scope="module")
def truth(site):
    return true_edges(site)


def check_units(graph, truth):
    """Each figure is right, or is marked as a lower bound and is one. Returns the marked ones."""
    bounds = 0
    for unit in graph["units"]:
        name, metrics = graph["files"][unit["file"]]["doxygen_id"], unit["metrics"]
        if "headers" in metrics.get("lower_bounds", []):
            bounds += 1
            assert metrics["headers"] <= len(reach(truth, name)), name
        else:
            assert metrics["headers"] == len(reach(truth, name)), name
            assert "headers" not in metrics.get("estimates", [])
    return bounds


def cycles_of(incgraph, folder):
    return [sorted(row["files"]) for row in incgraph.rows("cycles", folder)]


@pytest.mark.parametrize("pattern", ["*.dot", "*.svg", "*.html", "*.xml", "*.*ml"])
def test_each_source_states_the_whole_graph(incgraph, site, truth, tmp_path, pattern):
    graph = incgraph.json("export", part_of(site, tmp_path, pattern))
    assert edges_of(graph, "stated") == edges_of(graph) == truth
    assert check_units(graph, truth) == 0
    assert {"core/util.h", "net/util.h", "sys/types.h"} <= {f["path"] for f in graph["files"]}
    assert graph["diagnostics"] == []


def test_maps_without_arrows_prove_the_whole_graph(incgraph, site, truth, tmp_path):
    graph = incgraph.json("export", part_of(site, tmp_path, "*.map"))
    assert linked(edges_of(graph, "proved")) == linked(edges_of(graph)) == linked(truth)
    assert check_units(graph, truth) == 0
    assert len(graph["includes"]) == len(truth)
    assert graph["diagnostics"] == []
    assert cycles_of(incgraph, tmp_path) == [["net/socket.h", "net/stream.h"]]


def test_unlinked_boxes_are_matched_but_never_named(incgraph, site, tmp_path):
    graph = incgraph.json("export", part_of(site, tmp_path, "*.map"))
    external = {file["id"] for file in graph["files"] if file["kind"] == "external"}
    assert all(graph["files"][file]["path"] is None for file in external)
    includers = [
        {graph["files"][edge["from"]]["path"] for edge in graph["includes"] if edge["to"] == file}
        for file in external
    ]
    assert {"app/MainWindow.hpp", "core/log.h"} in includers  # <string>
    assert {"app/main.cpp", "core/util.h"} in includers  # <vector>


def test_maps_with_arrows_state_them(incgraph, site, truth, tmp_path):
    graph = incgraph.json("export", with_arrows(site, tmp_path))
    assert linked(edges_of(graph, "stated")) == linked(truth)
    assert len(graph["includes"]) == len(truth)
    assert check_units(graph, truth) == 0


def test_arrows_are_traced_where_a_page_dropped_their_ids(incgraph, site, truth, tmp_path):
    maps = with_arrows(site, tmp_path / "maps")
    bare = part_of(
        maps, tmp_path / "bare", "*.map", edit=lambda t: re.sub(' id="(edge|Node)[^"]*"', "", t)
    )
    graph = incgraph.json("export", bare)
    assert linked(edges_of(graph, "stated")) == linked(truth)


def test_old_maps_without_root_and_unlinked_boxes(incgraph, site, truth, tmp_path):
    old = part_of(
        site, tmp_path, "*incl.map", edit=lambda t: re.sub(r"<area \S+ \S+ title.*\n", "", t)
    )
    graph = incgraph.json("export", old)
    assert edges_of(graph) == linked(truth)
    assert check_units(graph, truth) == len(graph["units"]) == 4


def test_maps_in_pages_that_have_no_lists(incgraph, png_site, truth, tmp_path):
    pages = part_of(png_site, tmp_path, "*.html", edit=lambda t: re.sub("<code>#include.*", "", t))
    graph = incgraph.json("export", pages)
    assert linked(edges_of(graph)) == linked(truth)
    assert check_units(graph, truth) == 0


@pytest.mark.parametrize("title", [r"\1 | The project", r"The project - \1"])
def test_a_sites_own_titles_change_no_path(incgraph, site, tmp_path, title):
    def retitled(text):
        return re.sub("(?<=<title>)My Project: (.*)(?=</title>)", title, text)

    plain = incgraph.json("export", part_of(site, tmp_path / "plain", "*.html"))
    assert (
        incgraph.json("export", part_of(site, tmp_path / "own", "*.html", edit=retitled)) == plain
    )


def test_a_map_copied_from_its_page_is_sure_of_no_wrong_include(incgraph, site, truth, tmp_path):
    copies = part_of(
        site, tmp_path, "*_8cpp__incl.map", edit=lambda t: re.sub(' id="node.*?"', "", t)
    )
    sure = set()
    for path in copies.rglob("*.map"):
        graph = incgraph.json("export", path)
        graph["includes"] = [each for each in graph["includes"] if each["confidence"] >= 0.9]
        sure |= linked(edges_of(graph))
    assert sure and sure <= truth


def test_lists_name_the_boxes_of_the_pictures(incgraph, png_site):
    graph = incgraph.json("export", png_site)
    paths = [file["path"] for file in graph["files"]]
    (picture,) = [each for each in graph["pictures"] if paths[each["root"]] == "core/log.cpp"]
    shown = [paths[box[0]] for box in picture["boxes"]]
    assert shown == ["core/log.cpp", "cstdio", "core/log.h", "string", "core/config.h"]


@pytest.mark.parametrize(
    "settings",
    [
        "CREATE_SUBDIRS=YES CASE_SENSE_NAMES=NO INTERACTIVE_SVG=YES",
        "SHORT_NAMES=YES CLASS_GRAPH=YES CALL_GRAPH=YES OUTPUT_LANGUAGE=German",
        "HTML_FILE_EXTENSION=.xhtml OUTPUT_LANGUAGE=French GENERATE_LATEX=YES LATEX_OUTPUT=latex",
        "STRIP_FROM_PATH=/nowhere",
    ],
)
def test_settings_change_no_include(incgraph, site, tmp_path, settings):
    def by_path(folder):
        edges = linked(edges_of(incgraph.json("export", folder), key="path"))
        return {tuple(end.removeprefix(f"{PROJECT}/") for end in edge) for edge in edges}

    expected = by_path(part_of(site, tmp_path / "plain", "*.map"))
    other = make_site(tmp_path / "site", *settings.split())
    assert by_path(other) >= expected
    assert by_path(part_of(other, tmp_path / "maps", "*.map")) == expected
    for number, pattern in enumerate(["*.svg", "*.dot", "*.*html"]):
        assert by_path(part_of(other, tmp_path / str(number), pattern)) == by_path(other), pattern


def test_folders_come_from_the_trail_when_paths_are_bare(incgraph, site, tmp_path):
    bare = make_site(tmp_path, "FULL_PATH_NAMES=NO", "HAVE_DOT=NO")
    graphs = [incgraph.json("export", folder) for folder in (bare, site)]
    assert edges_of(graphs[0], key="path") == edges_of(graphs[1], key="path")


def test_hashed_names_and_accents(incgraph, tmp_path):
    long = "long_" * 25
    files = {
        "main.c": f'#include "{long}a.h"\n#include "café x.h"\n',
        f"{long}a.h": f'#include "{long}b.h"\n',
        f"{long}b.h": "#include <stdio.h>\n",
        "café x.h": f'#include "{long}b.h"\n',
    }
    (tmp_path / "source").mkdir()
    for name, text in files.items():
        (tmp_path / "source" / name).write_text(text)
    site = make_site(tmp_path / "site", source=tmp_path / "source")
    expected = {(name, to) for name, text in files.items() for to in re.findall('"(.*)"', text)}
    for number, pattern in enumerate(["*.map", "*.html"]):
        graph = incgraph.json("export", part_of(site, tmp_path / str(number), pattern))
        assert edges_of(graph, key="path") >= expected
        assert len(graph["files"]) == 5


def test_another_projects_header_is_not_ours_of_the_same_name(incgraph, tmp_path):
    for name, text in {"lib/lib.h": "", "app/main.c": '#include "lib.h"\n'}.items():
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(text)
    make_site(tmp_path / "other", f"GENERATE_TAGFILE={tmp_path}/lib.tag", source=tmp_path / "lib")
    tags = f"TAGFILES={tmp_path}/lib.tag=../../other/html"
    site = make_site(tmp_path / "site", tags, source=tmp_path / "app")
    for number, pattern in enumerate(["*.map", "*.html", "*.svg", "*.dot"]):
        graph = incgraph.json("export", part_of(site, tmp_path / str(number), pattern))
        kinds = {file["path"]: (file["kind"], file["doxygen_id"]) for file in graph["files"]}
        assert kinds == {"main.c": ("source", "main_8c"), "lib.h": ("external", "lib_8h")}, pattern


@pytest.mark.parametrize("setting", ["DOT_GRAPH_MAX_NODES=6", "MAX_DOT_GRAPH_DEPTH=1"])
def test_cut_graphs_are_made_whole(incgraph, truth, tmp_path, setting):
    site = make_site(tmp_path / "site", setting)
    graph = incgraph.json("export", part_of(site, tmp_path / "maps", "*.map"))
    assert linked(edges_of(graph)) == linked(truth)
    check_units(graph, truth)
    main = next(u for u in graph["units"] if graph["files"][u["file"]]["path"] == "app/main.cpp")
    assert main["metrics"]["headers"] >= len(reach(linked(truth), "main_8cpp")) > 6
    assert (
        check_units(incgraph.json("export", part_of(site, tmp_path / "svg", "*.svg")), truth) == 0
    )
    lone = incgraph.json("export", site / "html" / "main_8cpp__incl.svg")
    assert check_units(lone, truth) == 1


def test_undocumented_files_are_found_in_the_graphs(incgraph, truth, tmp_path):
    source = shutil.copytree(PROJECT, tmp_path / "source")
    for path in source.rglob("*.cpp"):
        path.write_text("/** @file */\n" + path.read_text())
    site = make_site(tmp_path / "site", "EXTRACT_ALL=NO", source=source)
    graph = incgraph.json(
        "export", part_of(site, tmp_path / "published", "*.html", "*.map", "*.svg")
    )
    assert edges_of(graph, "stated") == true_edges(site) == truth - {("unused_8h", "<set")}
    assert "net/stream.h" in {file["path"] for file in graph["files"]}
    guessed = incgraph.json("export", part_of(site, tmp_path / "old", "*.html", "*.map"))
    assert linked(edges_of(guessed, "stated", "proved")) <= truth
    check_units(guessed, truth)


@pytest.mark.parametrize("seed", range(3))
def test_random_projects_and_any_part_of_their_maps(incgraph, tmp_path, seed):
    chance = random.Random(seed)
    headers = [f"h{'x' * chance.randrange(9)}{index}.h" for index in range(16)]
    (tmp_path / "source").mkdir()
    for index, name in enumerate([f"s{index}.c" for index in range(6)] + headers):
        later = headers[max(index - 5, 0) :]
        targets = chance.sample(later, min(len(later), chance.randrange(4)))
        targets += chance.sample(
            ["stdio.h", "stdlib.h", "limits.h", "sys/time.h"], chance.randrange(3)
        )
        targets += chance.sample(headers, chance.random() < 0.1 * seed)
        chance.shuffle(targets)
        lines = [f'#include "{target}"' for target in targets if target != name]
        (tmp_path / "source" / name).write_text("\n".join(["#pragma once", *lines, ""]))
    site = make_site(tmp_path / "site", source=tmp_path / "source")
    truth = true_edges(site)
    folder = part_of(site, tmp_path / "maps", "*.map")
    graph = incgraph.json("export", folder)
    assert len(linked(edges_of(graph)) ^ linked(truth)) <= 1
    assert check_units(graph, truth) == 0
    maps = sorted(folder.rglob("*.map"))
    chance.shuffle(maps)
    while maps:
        graph = incgraph.json("export", *maps)
        assert linked(edges_of(graph, "proved")) <= truth
        check_units(graph, truth)
        del maps[-4:]


def test_same_bytes_at_any_thread_count(incgraph, site, tmp_path):
    folder = part_of(site, tmp_path, "*[ch]__incl.map", "*cpp__incl.map")
    assert incgraph("export", folder, "-j1").stdout == incgraph("export", folder, "-j7").stdout


@pytest.mark.parametrize(
    "name", ["log_8h__incl.map", "log_8h__incl.svg", "log_8h.html", "log_8h.xml"]
)
def test_one_damaged_file_is_named_and_the_rest_reported(incgraph, site, truth, tmp_path, name):
    part_of(site, tmp_path, "*." + name.split(".")[1])
    (damaged,) = tmp_path.rglob(name)
    damaged.write_text(damaged.read_text()[:260])
    run = incgraph("export", tmp_path, status=3)
    assert name in run.stderr and "cut short" in run.stderr
    found = linked(edges_of(json.loads(run.stdout)))
    assert found >= linked(truth) - {("log_8h", "config_8h")}


def test_releases_are_not_merged(incgraph, site, tmp_path):
    for release in ["v1", "v2"]:
        part_of(site, tmp_path / release, "*.map")
    message = incgraph(tmp_path, status=2).stderr
    assert "v1/html" in message and "v2/html" in message and "name one of them" in message


def test_links_that_loop(incgraph, site, truth, tmp_path):
    (part_of(site, tmp_path, "*.dot") / "html" / "again").symlink_to(tmp_path)
    assert edges_of(incgraph.json("export", tmp_path)) == truth


def test_a_site_without_includes_names_the_settings(incgraph, tmp_path):
    site = make_site(tmp_path, "HAVE_DOT=NO", "SHOW_INCLUDE_FILES=NO")
    message = incgraph(site, status=2).stderr
    assert "SHOW_INCLUDE_FILES=YES" in message and "HAVE_DOT=YES" in message


@pytest.mark.parametrize(
    "corpus, pattern, least",
    [(name, "*.map", 0.995) for name in ["armnn", "libgit2", "yaml-cpp"]]
    + [("leveldb", pattern, 1) for pattern in ["*.map", "*.html", "*.svg", "*.dot", "*.xml"]],
)
def test_corpora(incgraph, shared, corpus, pattern, least):
    archive = shared / "sites" / f"{corpus}.tar.xz"
    command = [shared / "score-maps", "site", incgraph.path, archive, "--show", pattern, "--json"]
    scores = json.loads(subprocess.check_output(command))[corpus]
    assert min(scores["edges"].values()) >= least
    assert scores["certain"]["precision"] == 1
