"""Draw include maps of random projects with Graphviz, each beside its .dot file.

Real projects repeat a few graphs many times, so weights fitted on them alone learn their habits.
These differ in every habit, which leaves only Graphviz's to learn.
"""

import argparse
import random
import subprocess
from pathlib import Path

# Files are numbered from 0, system headers below 0.
Includes = dict[int, list[int]]

# Graphviz takes seconds for more.
MOST_ARROWS = 520


class Project:
    """Grows file by file, each including earlier ones by this project's own habits."""

    def __init__(self, chance: random.Random) -> None:
        self.chance = chance
        self.includes_per_file = chance.uniform(1, 3.8)
        self.system_per_file = chance.choice([0.1, 0.5, 1, 1.5, 2.5]) * chance.uniform(0.6, 1.2)
        self.follows_fashion = chance.uniform(0.1, 0.6)
        self.copies = chance.uniform(0, 0.6)
        self.uses_config = chance.choice([0, 0, 0.3, 0.8])
        self.memory = chance.choice([8, 20, 60, 300])
        skew = chance.uniform(0.4, 1.2)
        self.system_weights = [rank**-skew for rank in range(1, chance.randint(4, 46))]
        self.files: list[list[int]] = [self.system_headers()]
        self.fashion = [0]
        size = chance.choice([20, 40, 80, 150, 300]) * chance.uniform(0.7, 1.3)
        while len(self.files) < size:
            if chance.random() < 0.02:
                self.add_family()
            else:
                self.add(self.ordinary_includes())
                self.fashion += [file for file in self.files[-1] if file >= 0]

    def add(self, includes: list[int]) -> None:
        self.files.append(list(dict.fromkeys(includes)))

    def recent_file(self) -> int:
        return self.chance.randrange(max(0, len(self.files) - self.memory), len(self.files))

    def system_headers(self) -> list[int]:
        count = int(self.chance.expovariate(1 / self.system_per_file) + 0.4)
        headers = range(-1, -1 - len(self.system_weights), -1)
        return list(dict.fromkeys(self.chance.choices(headers, self.system_weights, k=count)))

    def ordinary_includes(self) -> list[int]:
        chance = self.chance
        own = [0] if chance.random() < self.uses_config else []
        if chance.random() < self.copies:
            own += [file for file in self.files[self.recent_file()] if chance.random() < 0.6]
        for _ in range(min(25, int(chance.expovariate(1 / self.includes_per_file) + 0.6))):
            popular = chance.random() < self.follows_fashion
            own.append(chance.choice(self.fashion) if popular else self.recent_file())
        system = self.system_headers()
        return system + own if chance.random() < 0.4 else own + system

    def add_family(self) -> None:
        """Many small headers on a few bases, and one header that includes them all."""
        bases = [self.recent_file() for _ in range(self.chance.randint(1, 3))]
        variety = self.chance.random() ** 2
        first = len(self.files)
        for _ in range(int(self.chance.uniform(2, 7) ** 2)):
            extra = self.ordinary_includes() if self.chance.random() < variety else []
            self.add([self.chance.choice(bases), *extra])
        self.add(list(range(first, len(self.files))))

    def add_cycles(self, per_file: float) -> None:
        for _ in range(int(per_file * len(self.files))):
            start = end = self.chance.randrange(len(self.files))
            for _ in range(self.chance.randint(1, 3)):
                end = self.chance.choice([file for file in self.files[end] if file >= 0] or [end])
            if start not in self.files[end]:
                self.files[end].insert(self.chance.randint(0, len(self.files[end])), start)

    def add_source(self) -> None:
        count = len(self.files)
        others = [
            self.chance.randrange(count // 2, count) for _ in range(self.chance.randint(0, 8))
        ]
        self.add([count - 1, *others, *self.ordinary_includes()])

    def graph_of_source(self, most_boxes: int) -> Includes:
        """Cut breadth-first, as Doxygen does. The source comes first."""
        shown = [len(self.files) - 1]
        graph: Includes = {}
        for file in shown:
            includes = self.files[file] if file >= 0 else []
            shown += [other for other in includes if other not in shown][: most_boxes - len(shown)]
            graph[file] = [other for other in includes if other in shown]
        return graph


def as_dot(graph: Includes, chance: random.Random, unlinked_share: float) -> str:
    lines = ['digraph "main.cpp" {', 'node [fontname="Helvetica",fontsize=10,shape=record];']
    numbers: dict[int, int] = {}
    usual_length = chance.randint(6, 18)

    def write(file: int) -> None:
        linked = bool(numbers) and file >= 0 and chance.random() >= unlinked_share
        numbers[file] = len(numbers) + 1
        length = chance.randint(3, 11) if file < 0 else usual_length + chance.randint(-2, 12)
        label = "".join(chance.choices("abcdeilmnorst", k=length)) + "\\lab.h" * (length > 22)
        link = f',URL="$f{file}_8h.html"' * linked
        lines.append(
            f'Node{numbers[file]} [label="{label}",height=0.2,width=0.4,tooltip=" "{link}];'
        )
        for other in graph[file]:
            lines.append(f"Node{numbers[file]} -> Node{numbers.get(other, len(numbers) + 1)};")
            if other not in numbers:
                write(other)

    write(next(iter(graph)))
    return "\n".join([*lines, "}", ""])


def random_dot(seed: int, tangled: bool) -> str | None:
    chance = random.Random(seed)
    project = Project(chance)
    project.add_cycles(chance.choice([0, 0.1, 0.3, 0.8] if tangled else [0, 0, 0, 0.03]))
    project.add_source()
    graph = project.graph_of_source(chance.choice([12, 25, 40] if tangled else [50, 50, 120, 160]))
    if sum(map(len, graph.values())) > MOST_ARROWS:
        return None
    return as_dot(graph, chance, chance.choice([0, 0.1]) if tangled else 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("count", type=int)
    parser.add_argument(
        "--tangled",
        action="store_true",
        help="small graphs with many cycles and unlinked includers, to try the proofs on",
    )
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    for seed in range(args.count):
        if text := random_dot(seed, args.tangled):
            path = args.folder / f"main{seed}_8cpp__incl.dot"
            path.write_text(text)
            # Curves take time and move no box.
            command = ["dot", "-Tcmapx", "-Gsplines=false", "-o", str(path.with_suffix(".map"))]
            subprocess.run([*command, str(path)], check=True)


if __name__ == "__main__":
    main()
