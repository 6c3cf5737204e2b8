"""Runs Doxygen and Graphviz for the tests, and reads the true graph from the .dot files."""
import re
import shutil
import subprocess
from pathlib import Path

import pytest

PROJECT = Path(__file__).parent / "doxygen_project"
SETTINGS = """RECURSIVE=YES EXTRACT_ALL=YES QUIET=YES GENERATE_LATEX=NO SEARCHENGINE=NO HAVE_DOT=YES
DOT_CLEANUP=NO DOT_IMAGE_FORMAT=svg INCLUDE_PATH=. CLASS_GRAPH=NO COLLABORATION_GRAPH=NO
GRAPHICAL_HIERARCHY=NO DIRECTORY_GRAPH=NO""".split()


def make_site(output, *settings, source=PROJECT):
    if not (shutil.which("doxygen") and shutil.which("dot")):
        pytest.skip("Doxygen and Graphviz are not installed")
    config = "\n".join([*SETTINGS, f"OUTPUT_DIRECTORY={output}", *settings])
    subprocess.run(
        ["doxygen", "-"], input=config, cwd=source, text=True, capture_output=True, check=True
    )
    return output


def part_of(site, folder, *patterns, edit=None):
    """Copies the files that match, each through `edit`."""
    for pattern in patterns:
        for path in site.rglob(pattern):
            copy = folder / path.relative_to(site)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_text(edit(path.read_text()) if edit else path.read_text())
    return folder


def true_edges(site):
    """Pairs of page names. An unlinked box is its label after a "<"."""
    edges = set()
    for path in site.rglob("*__incl.dot"):
        text = path.read_text()
        names = {}
        for node, attributes in re.findall(r"^ *Node(\d+) \[(.*)", text, re.M):
            link = re.search(r'URL="[^"]*?([^"$/]*?)(_source)?\.x?html', attributes)
            label = re.search(r'label="([^"]*)"', attributes)[1].replace("\\l", "")
            names[node] = link[1] if link else "<" + label
        names["1"] = re.sub("(__dep)?__incl$", "", path.stem)
        for pair in re.findall(r"Node(\d+) -> Node(\d+)", text):
            ends = tuple(names[node] for node in pair)
            edges.add(ends[::-1] if path.stem.endswith("__dep__incl") else ends)
    return edges


def linked(edges):
    return {edge for edge in edges if "<" not in edge[0] + edge[1]}


def reach(edges, start):
    found, pending = {start}, [start]
    while pending:
        file = pending.pop()
        fresh = {to for source, to in edges if source == file} - found
        found |= fresh
        pending += fresh
    return found - {start}


def edges_of(graph, *evidence, key="doxygen_id"):
    """The includes of an exported graph, named like the true ones."""
    names = [file[key] or "<" + (file["path"] or str(file["id"])) for file in graph["files"]]
    return {
        (names[include["from"]], names[include["to"]])
        for include in graph["includes"]
        if not evidence or include["evidence"] in evidence
    }


def with_arrows(site, folder):
    """Draws the graphs again with the ids and tooltips that Doxygen adds from 1.9.7 on."""
    folder.mkdir(exist_ok=True)
    for path in site.rglob("*__incl.dot"):
        numbers = iter(range(1, 10**6))
        text = re.sub(
            r"Node(\d+) -> Node(\d+) \[",
            lambda m: f'{m[0]}id="edge{next(numbers)}_Node{m[1]:0>6}_Node{m[2]:0>6}",tooltip=" ",',
            path.read_text(),
        )
        text = re.sub(r"(?m)^ *Node(\d+) \[", lambda m: f'{m[0]}id="Node{m[1]:0>6}",', text)
        output = folder / path.with_suffix(".map").name
        subprocess.run(["dot", "-Tcmapx", "-o", output], input=text, text=True, check=True)
    return folder
