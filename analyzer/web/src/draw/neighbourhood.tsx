// A file between its includers and its includes, in layers from left to right. The heaviest few are drawn,
// and the address says which boxes the reader has opened since.
import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel } from "@dagrejs/dagre";
import { useMemo } from "preact/hooks";
import { formatNumber } from "../data/format";
import { fromOf, includersOf, includesOf, largestFirst, nameOf, savedKey, toOf } from "../data/project";
import { Empty, Measured } from "../ui/parts";
import { fileHref, hrefWith, parameter } from "../ui/route";
import { type Box, BUTTON_WIDTH, Diagram, type Drawing } from "./diagram";
import { shortened, widthOfLabel } from "./text";

const BOX_HEIGHT = 26;
const FIRST_OF_FOCUS = 7;
const FIRST_OF_OTHERS = 4;
const MORE_AT_ONCE = 12;
const OPEN_AT_FIRST = 2;

interface Side {
  tag: string;
  linksOf: (file: number) => number[];
  farEnd: (include: number) => number;
}

const INCLUDERS: Side = {
  tag: "i",
  linksOf: (file) => largestFirst(largestFirst(includersOf(file), "units"), "way_units"),
  farEnd: fromOf,
};
const INCLUDED: Side = {
  tag: "o",
  linksOf: (file) => largestFirst(includesOf(file), savedKey()),
  farEnd: toOf,
};

const listed = (key: string) => parameter(key)?.split(".") ?? [];

class Neighbourhood {
  readonly boxes = new Map<string, Box>();
  readonly links: { from: string; to: string; include?: number }[] = [];
  private readonly toggled = listed("open");
  private readonly widened = listed("more");

  constructor(focus: number) {
    this.addBox(String(focus), { label: nameOf(focus), href: fileHref(focus), file: focus, isFocus: true });
    const sides = [INCLUDED, INCLUDERS].map((side) => ({ side, open: this.expand(focus, side, true) }));
    for (const { side, open } of sides) {
      for (const file of open) open.push(...this.expand(file, side, false));
    }
  }

  /** Adds a file's neighbours on one side, and returns those of them that are open. */
  private expand(file: number, side: Side, isFocus: boolean): number[] {
    const links = side.linksOf(file);
    const name = side.tag + String(file);
    const widenings = this.widened.filter((other) => other === name).length;
    const most = (isFocus ? FIRST_OF_FOCUS : FIRST_OF_OTHERS) + widenings * MORE_AT_ONCE;
    const shown = links.length === most + 1 ? links : links.slice(0, most);
    const open = shown.flatMap((include, rank) => {
      this.links.push({ from: String(fromOf(include)), to: String(toOf(include)), include });
      const other = side.farEnd(include);
      return this.addFile(other, side, isFocus && rank < OPEN_AT_FIRST) ? [other] : [];
    });
    if (shown.length < links.length) {
      const href = hrefWith({ more: [...this.widened, name].join(".") });
      this.addBox(name, { label: `${formatNumber(links.length - shown.length)} more`, href });
      this.links.push(
        side === INCLUDED ? { from: String(file), to: name } : { from: name, to: String(file) },
      );
    }
    return open;
  }

  /** Whether the file is new here, and open. */
  private addFile(file: number, side: Side, isOpenAtFirst: boolean): boolean {
    const id = String(file);
    if (this.boxes.has(id)) return false;
    const label = nameOf(file);
    if (side.linksOf(file).length === 0) {
      this.addBox(id, { label, file, href: fileHref(file) });
      return false;
    }
    const isToggled = this.toggled.includes(id);
    const isOpen = isToggled !== isOpenAtFirst;
    const toggled = isToggled ? this.toggled.filter((other) => other !== id) : [...this.toggled, id];
    this.addBox(id, { label, file, href: hrefWith({ open: toggled.join(".") }), toggle: isOpen ? "−" : "+" });
    return isOpen;
  }

  private addBox(id: string, box: Omit<Box, "x" | "y" | "width" | "height">): void {
    const label = shortened(box.label, 30);
    const width = box.toggle ? widthOfLabel(label) + 2 * BUTTON_WIDTH - 8 : widthOfLabel(label) + 4;
    this.boxes.set(id, { ...box, label, width, height: BOX_HEIGHT, x: 0, y: 0 });
  }
}

/** From one box's side to the other's, and level through the gap that the layout kept in each layer between. */
function curve(from: Box, to: Box, gaps: Pick<Box, "x" | "y" | "width">[]): string {
  if (from === to) return `M${from.x - 10} ${from.y - BOX_HEIGHT / 2}c-6-16 26-16 20 0`;
  const way = Math.sign(to.x - from.x);
  let [x, y] = [from.x + (way * from.width) / 2, from.y];
  let path = `M${x} ${y}`;
  for (const stop of [...gaps, to]) {
    const near = stop.x - (way * stop.width) / 2;
    path += `C${(x + near) / 2} ${y} ${(x + near) / 2} ${stop.y} ${near} ${stop.y}`;
    [x, y] = [near + way * stop.width, stop.y];
    if (stop !== to) path += `H${x}`;
  }
  return path;
}

function arrange({ boxes, links }: Neighbourhood): Drawing {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>();
  graph.setGraph({ rankdir: "LR", nodesep: 8, edgesep: 6, ranksep: 70, marginx: 16, marginy: 20 });
  for (const [id, { width, height }] of boxes) graph.setNode(id, { width, height });
  // The layout stacks later arrows above earlier ones, and the heaviest belong on top.
  for (const { from, to } of [...links].reverse()) graph.setEdge(from, to, {});
  layout(graph);
  for (const [id, box] of boxes) Object.assign(box, { x: graph.node(id).x, y: graph.node(id).y });

  const layerWidths = new Map<number, number>();
  for (const { x, width } of boxes.values()) layerWidths.set(x, Math.max(width, layerWidths.get(x) ?? 0));
  for (const box of boxes.values()) box.width = layerWidths.get(box.x) ?? box.width;
  const arrows = links.map(({ from, to, include }) => {
    const gaps = (graph.edge(from, to).points ?? []).slice(1, -1).flatMap((point) => {
      const width = layerWidths.get(point.x);
      return width === undefined ? [] : [{ ...point, width }];
    });
    const ends = { from: boxes.get(from) as Box, to: boxes.get(to) as Box };
    return { ...ends, include, path: curve(ends.from, ends.to, gaps) };
  });
  const { width = 0, height = 0 } = graph.graph();
  return { width, height, arrows, boxes: [...boxes.values()] };
}

export function NeighbourhoodDiagram({ file }: { file: number }) {
  const drawing = useMemo(() => arrange(new Neighbourhood(file)), [location.hash]);
  if (drawing.arrows.length === 0)
    return <Empty>The input shows no include of this file, and none in it.</Empty>;
  return (
    <Measured>
      {(room) => <Diagram drawing={drawing} room={room} label={`The files around ${nameOf(file)}`} />}
    </Measured>
  );
}
