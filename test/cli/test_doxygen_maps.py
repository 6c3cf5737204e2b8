"""Single maps as people paste them, the five samples read together, and bad input."""
import json
import re

import pytest

BOXES = {
    "_convolution3d_layer_8cpp": 167,
    "_input_layer_8cpp": 166,
    "_channel_shuffle_layer_8cpp": 166,
    "_tile_layer_8cpp": 167,
    "_depthwise_convolution2d_layer_8hpp": 65,
}

# a.cpp includes <vector> and b.h, which includes c.h.
MAP = """<map id="src/a.cpp" name="src/a.cpp">
<area shape="rect" id="node1" title=" " alt="" coords="45,5,125,32"/>
<area shape="rect" id="node2" title=" " alt="" coords="5,80,68,107"/>
<area shape="rect" id="node3" href="$b_8h.html" title=" " alt="" coords="92,80,172,107"/>
<area shape="rect" id="node4" href="$c_8h.html" title=" " alt="" coords="92,155,172,181"/>
</map>
"""


@pytest.fixture
def samples(repository):
    return repository / "samples" / "armnn"


@pytest.fixture
def save(tmp_path):
    def write(text, name="pasted.txt"):
        (tmp_path / name).write_text(text, newline="")
        return tmp_path / name

    return write


def by_area(graph):
    area = [file["area"] for file in graph["files"]]
    return {(area[e["from"]], area[e["to"]]): e["evidence"] for e in graph["includes"]}


@pytest.mark.parametrize("page", BOXES)
def test_a_lone_map_gives_a_file_for_each_box(incgraph, samples, page):
    graph = incgraph.json("export", samples / f"{page}__incl.map")
    assert sorted(file["area"] for file in graph["files"]) == list(range(BOXES[page]))
    assert [file["doxygen_id"] for file in graph["files"] if file["area"] == 0] == [page]
    assert [unit["metrics"]["headers"] for unit in graph["units"]] == [BOXES[page] - 1]
    assert graph["cycles"] is None


def test_each_of_the_samples_keeps_its_own_files(incgraph, samples):
    rows = incgraph.rows("units", samples)
    assert {row["path"].split("/")[-1]: (row["direct"], row["headers"]) for row in rows} == {
        "Convolution3dLayer.cpp": (4, 166),
        "InputLayer.cpp": (4, 165),
        "ChannelShuffleLayer.cpp": (5, 165),
        "TileLayer.cpp": (3, 166),
    }


def test_a_box_seen_in_five_maps_counts_once(incgraph, samples):
    maps = [path.read_text() for path in samples.glob("*.map")]
    most_unlinked = max(len(re.findall(r'id="node\d+" title', text)) - 1 for text in maps)
    summary = incgraph.json("export", samples)["summary"]
    assert most_unlinked <= summary["external_files"] <= most_unlinked + 2


def test_the_order_of_the_inputs_does_not_matter(incgraph, samples):
    maps = sorted(samples.glob("*.map"))
    assert incgraph("export", *maps).stdout == incgraph("export", *maps[::-1]).stdout


def test_the_samples_as_they_were_pasted(incgraph, samples, shared):
    for command in ["units", "headers"]:
        assert incgraph.rows(command, shared / "armnn-maps") == incgraph.rows(command, samples)


def each_line(pattern):
    return "".join(pattern.format(n, line) for n, line in enumerate(MAP.splitlines(), 1))


@pytest.mark.parametrize(
    "text",
    [
        "The <map> of a.cpp & more:\n\n" + MAP + "\nThanks <me@example.org>",
        "```xml\n" + MAP + "```\n",
        each_line("{}\t{}\n"),
        each_line("A. N. Other <a@example.org> | 03c7ff3 | [blame] | {} | {} |\n"),
        each_line("<tr><td>{}</td><td>{}</td></tr>"),
        "\ufeff" + MAP.replace("\n", "\r\n"),
        MAP.replace("\n", ""),
        MAP.replace('"', "'"),
        MAP.replace("/>", ">"),
        re.sub(r"</?(map|area)|\w+=", lambda m: m[0].upper(), MAP),
        re.sub(r'(shape|id|coords)="([\w,]+)"', r"\1=\2 ", MAP),
    ],
)
def test_wrappers_and_spellings_change_nothing(incgraph, save, text):
    assert incgraph("export", save(text)).stdout == incgraph("export", save(MAP)).stdout


def test_a_small_map(incgraph, save):
    graph = incgraph.json("export", save(MAP, "a_8cpp__incl.map"))
    assert by_area(graph).keys() == {(0, 1), (0, 2), (2, 3)}
    assert by_area(graph)[0, 1] == by_area(graph)[0, 2] == "proved"
    assert {file["path"] for file in graph["files"]} == {"src/a.cpp", None, "b.h", "c.h"}


def test_a_map_of_includers_is_known_by_its_name_its_title_or_its_sources(incgraph, save):
    text = re.sub(r".*node2.*\n", "", MAP).replace("a.cpp", "a.h")
    text = text.replace("node3", "node2").replace("node4", "node3")
    for path in [
        save(text, "a_8h__dep__incl.map"),
        save("html/a_8h__dep__incl.map\n" + text, "titled.txt"),
        save(text.replace("c_8h", "c_8cpp"), "sources.txt"),
    ]:
        assert by_area(incgraph.json("export", path)).keys() >= {(1, 0), (2, 1)}
    assert "includes or includers" in incgraph(save(text)).stderr


def test_an_empty_map_is_a_file_of_which_little_is_known(incgraph, save):
    (row,) = incgraph.rows("units", save('<map id="a.c" name="a.c">\n</map>\n'))
    assert (row["path"], row["headers"]) == ("a.c", 0) and "headers" in row["lower_bounds"]


def test_a_map_of_fifty_boxes_may_be_cut(incgraph, save):
    def star(boxes):
        area = '<area shape="rect" id="node{0}" href="$h{0}_8h.html" coords="{0}00,80,{0}60,107"/>'
        leaves = [area.format(number) for number in range(2, boxes + 1)]
        return "".join([*MAP.splitlines(True)[:2], *leaves, "</map>"])

    assert "headers" in incgraph.rows("units", save(star(50)))[0]["lower_bounds"]
    assert "headers" not in incgraph.rows("units", save(star(49)))[0].get("lower_bounds", [])
    assert "10,000 boxes" in incgraph(save(star(10_001)), status=2).stderr


@pytest.mark.parametrize(
    "text",
    [
        "".join(MAP.splitlines(True)[index] for index in [0, 4, 3, 2, 1, 5]),
        MAP.replace("45,5,125,32", "45,205,125,232"),
        MAP.replace("node4", "node9"),
    ],
)
def test_a_map_that_breaks_the_rules_loads_and_proves_nothing(incgraph, save, text):
    run = incgraph("export", save(text))
    graph = json.loads(run.stdout)
    assert len(graph["files"]) == 4 and set(by_area(graph).values()) == {"inferred"}
    assert "proves no include" in run.stderr


def test_maps_that_contradict_each_other_keep_their_own_files(incgraph, save):
    # By its numbers, b.h includes c.h here. The map of b.h has only an unlinked box.
    lines = MAP.replace("node2", "node5").replace("node3", "node2").splitlines(True)
    source = "".join(lines[index] for index in [0, 1, 3, 2, 4, 5])
    source = source.replace("node4", "node3").replace("node5", "node4")
    header = re.sub(r".*node[34].*\n", "", MAP).replace("a.cpp", "b.h")
    run = incgraph("units", save(source), save(header, "b_8h__incl.map"), "--format", "json")
    assert [row["headers"] for row in json.loads(run.stdout)["rows"]] == [3]
    assert "different releases" in run.stderr


@pytest.mark.parametrize(
    "text, place, cause",
    [
        ("", "line 1", "empty"),
        ("Dear all,\nno map today.\n", "line 1", "no Doxygen <map>"),
        (MAP[:250], "line 4", "cut short"),
        (MAP[:250] + "\n" + MAP, "line 4", "cut short"),
        (MAP.split("\n", 1)[1], "line 1", "no <map>"),
        ("title\n" + MAP.replace("5,80,68,107", "5,80,68"), "line 4", "coordinates"),
        (MAP.replace("5,80,68,107", "68,80,5,107"), "line 3", "coordinates"),
        (MAP.replace("5,80,68,107", "5,80,68,99999999999"), "line 3", "coordinates"),
        (MAP.replace("node4", "node2"), "line 5", "node 2 is repeated from line 3"),
        (MAP.replace("$b_8h", "$classBase"), "line 1", "class"),
        (MAP.replace("$b_8h.html", "$b_8h.html#a1f"), "line 1", "calls"),
        ('digraph "a.c" {\n Node1 [label="a.c"];\n Node1 ->', "line 3", "cut short"),
    ],
)
def test_bad_input_is_refused_with_place_cause_and_remedy(incgraph, save, text, place, cause):
    bad = save(text, "bad.txt")
    run = incgraph(bad, status=2)
    assert run.stdout == ""
    for words in ["bad.txt", place, cause, "to fix:"]:
        assert words in run.stderr
    run = incgraph("units", bad, save(MAP), status=3)
    assert "src/a.cpp" in run.stdout and "bad.txt" in run.stderr
