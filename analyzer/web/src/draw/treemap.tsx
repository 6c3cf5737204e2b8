// Cost by folder and file, as nested tiles. Only what is large enough to see is laid out, so a build of
// any size takes a few hundred elements.
import { hierarchy, treemap, treemapSquarify } from "d3-hierarchy";
import { format, formatCost, formatNumber } from "../data/format";
import { indexBy, nameOf, pathOf } from "../data/project";
import { once, table } from "../data/table";
import { Empty, Measured } from "../ui/parts";
import { fileHref, hrefWith, parameter } from "../ui/route";
import { wrapped } from "./text";
import { inPixels } from "./pixels";

export type Measure = "read" | "compiled";

interface Item {
  of: "files" | "folders";
  id: number;
}

interface Rectangle {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Without an item, it stands for the smallest contents of a folder, and leads to that folder. */
interface Tile extends Rectangle {
  item?: Item;
  parent: number;
  label: string;
  /** None for a folder that merely wraps nearly all that is shown. */
  hue?: number;
  isOpen?: boolean;
}

const HUES = [258, 50, 180, 305, 145, 10, 220, 85, 335, 280];
const SMALLEST_AREA = 520;
const FEWEST_TILES = 100;
const TITLE_HEIGHT = 21;
const FONT_SIZE = 10.5;
const LINE_HEIGHT = 13;
const PADDING = 3;

const folders = (key: string) => table("folders").get(key);
const filesIn = indexBy("files", "folder", "folders");
const foldersIn = indexBy("folders", "folder", "folders");

const folderPaths = once(() => {
  const paths = [""];
  for (let id = 1; id < table("folders").count; ++id) {
    paths.push(`${paths[folders("folder").number(id)]}${folders("name").text(id)}/`);
  }
  return paths;
});

const weightOf = ({ of, id }: Item, measure: Measure) => table(of).get(measure).number(id);

function contents(folder: number, measure: Measure): Item[] {
  const items: Item[] = [
    ...foldersIn(folder)
      .filter((id) => id !== 0)
      .map((id) => ({ of: "folders" as const, id })),
    ...filesIn(folder).map((id) => ({ of: "files" as const, id })),
  ];
  return items
    .filter((item) => weightOf(item, measure) > 0)
    .sort((a, b) => weightOf(b, measure) - weightOf(a, measure));
}

/** Skips folders that hold nothing but another. */
function innermost(folder: number, measure: Measure): number {
  for (;;) {
    const items = contents(folder, measure);
    if (items.length !== 1 || items[0].of === "files") return folder;
    folder = items[0].id;
  }
}

function divide(weights: number[], area: Rectangle): Rectangle[] {
  const root = hierarchy<number | number[]>(weights, (node) => (Array.isArray(node) ? node : null));
  const layout = treemap<number | number[]>()
    .tile(treemapSquarify.ratio(1.3))
    .size([area.width, area.height]);
  const { children = [] } = layout.paddingInner(2).round(true)(
    root.sum((node) => (Array.isArray(node) ? 0 : node)),
  );
  return children.map(({ x0, y0, x1, y1 }) => ({
    left: area.left + x0,
    top: area.top + y0,
    width: x1 - x0,
    height: y1 - y0,
  }));
}

class Tiling {
  readonly tiles: Tile[] = [];
  private hues = 0;

  constructor(
    private readonly measure: Measure,
    folder: number,
    private readonly whole: Rectangle,
  ) {
    this.fill(innermost(folder, measure), whole);
  }

  private partOf({ width, height }: Rectangle): number {
    return (width * height) / (this.whole.width * this.whole.height);
  }

  private nextHue(): number {
    return HUES[this.hues++ % HUES.length];
  }

  /** All that a folder holds takes its hue, so a hue marks one large part of the build. */
  private fill(parent: number, area: Rectangle, hue?: number): void {
    const { measure } = this;
    const items = contents(parent, measure);
    const total = weightOf({ of: "folders", id: parent }, measure);
    const least = (total * SMALLEST_AREA) / (area.width * area.height);
    // A folder that is zoomed into shows its first few whatever their size, so that a zoom always leads on.
    const always = area === this.whole ? FEWEST_TILES : 0;
    const shown = items.filter((item, rank) => rank < always || weightOf(item, measure) >= least);
    if (shown.length === items.length - 1) shown.push(items[shown.length]);
    const weights = shown.map((item) => weightOf(item, measure));
    if (shown.length < items.length) weights.push(weights.reduce((left, weight) => left - weight, total));
    let hueOfRest = hue;
    divide(weights, area).forEach((place, index) => {
      const item = shown.at(index);
      if (item?.of === "folders") {
        const isMinor = this.partOf(place) < 0.01;
        this.addFolder(
          parent,
          innermost(item.id, measure),
          place,
          isMinor ? (hueOfRest ??= this.nextHue()) : hue,
        );
      } else {
        const label = item ? nameOf(item.id) : `${formatNumber(items.length - shown.length)} more`;
        this.tiles.push({ ...place, item, parent, label, hue: (hueOfRest ??= this.nextHue()) });
      }
    });
  }

  private addFolder(parent: number, id: number, place: Rectangle, inherited?: number): void {
    const isOpen = place.width > 90 && place.height > 70;
    const isWrapper = isOpen && this.partOf(place) > 0.6;
    const label = folderPaths()[id].slice(folderPaths()[parent].length);
    const hue = inherited ?? (isWrapper ? undefined : this.nextHue());
    this.tiles.push({ ...place, item: { of: "folders", id }, parent, label, hue, isOpen });
    if (!isOpen) return;
    const { left, top, width, height } = place;
    this.fill(
      id,
      {
        left: left + PADDING,
        top: top + TITLE_HEIGHT,
        width: width - 2 * PADDING,
        height: height - TITLE_HEIGHT - PADDING,
      },
      hue,
    );
  }
}

const folderHref = (folder: number) => hrefWith({ folder: folderPaths()[folder] });

function describe({ of, id }: Item, measure: Measure): string {
  const [cost, share] = [measure, `${measure}_share`].map((key) => table(of).get(key).cell(id));
  return `${formatCost(cost)}, ${format(share)} of the build`;
}

/** What of its label a tile has room for: all, all but the ending, a part, or nothing. */
function labelOf({ label, width, height, isOpen }: Tile): {
  lines: string[];
  hasCost: boolean;
  isUpright?: boolean;
} {
  if (isOpen) return { lines: [label], hasCost: width > 150 };
  const rows = Math.floor((height - 4) / LINE_HEIGHT);
  const wraps = [label, label.replace(/(?<=.)\.\w+$/, "")].map((text) => wrapped(text, width - 5, FONT_SIZE));
  const whole = wraps.find(({ lines, fits }) => fits && lines.length <= rows)?.lines;
  if (whole) return { lines: whole, hasCost: width >= 52 && whole.length < rows };
  if (width >= 56 && rows > 0) return { lines: [label], hasCost: rows > 1 };
  if (width >= 40 && rows > 1) {
    const { lines } = wraps[1];
    return { lines: [...lines.slice(0, rows - 1), lines.slice(rows - 1).join("")], hasCost: false };
  }
  const isUpright = width >= 16 && height >= 80;
  return { lines: isUpright ? [label] : [], hasCost: false, isUpright };
}

function TileLink({ tile, measure }: { tile: Tile; measure: Measure }) {
  const { item, parent, label, hue, isOpen, ...place } = tile;
  const { lines, hasCost, isUpright } = labelOf(tile);
  const hasLabel = lines.length > 0;
  const isFile = item?.of === "files";
  const name = item ? (isFile ? pathOf(item.id) : folderPaths()[item.id]) : `${label}, too small to draw`;
  const classes = [
    isOpen ? "open" : (item?.of ?? "rest"),
    hue === undefined && "wrapper",
    isUpright && "upright",
  ];
  return (
    <a
      class={`tile ${classes.filter(Boolean).join(" ")}`}
      style={{ ...inPixels(place), "--hue": hue }}
      href={isFile ? fileHref(item.id) : folderHref(item?.id ?? parent)}
      tabIndex={hasLabel ? undefined : -1}
      aria-label={hasLabel ? undefined : name}
      data-tip={item ? `${name}\n${describe(item, measure)}` : name}
    >
      {hasLabel && <b>{lines.join("\n")}</b>}
      {item && hasCost && <span>{formatCost(table(item.of).get(measure).cell(item.id))}</span>}
    </a>
  );
}

function Trail({ folder, measure }: { folder: number; measure: Measure }) {
  const trail = [folder];
  // System headers often leave the project's own files a sliver that is hard to hit.
  const project = folder === 0 && contents(0, measure).length > 1 ? folderPaths().indexOf("project/") : 0;
  while (trail[0] !== 0) trail.unshift(folders("folder").number(trail[0]));
  return (
    <nav class="trail" aria-label="Zoom">
      {trail.map((id) => (
        <a key={id} href={folderHref(id)} aria-current={id === folder}>
          {id === 0 ? "Whole build" : folders("name").text(id)}
        </a>
      ))}
      {project > 0 && (
        <a class="aside" href={folderHref(project)}>
          Only the project's files
        </a>
      )}
      <span>{describe({ of: "folders", id: folder }, measure)}</span>
    </nav>
  );
}

export function Treemap({ measure, height }: { measure: Measure; height: number }) {
  const folder = Math.max(0, folderPaths().indexOf(parameter("folder") ?? ""));
  if (weightOf({ of: "folders", id: folder }, measure) === 0)
    return <Empty>Nothing here adds to the cost.</Empty>;
  return (
    <>
      <Trail folder={folder} measure={measure} />
      <Measured>
        {(width) => {
          const tiling = new Tiling(measure, folder, { left: 0, top: 0, width, height });
          return (
            <div class="treemap" style={inPixels({ height })}>
              {tiling.tiles.map((tile) => (
                <TileLink
                  key={`${tile.parent} ${tile.item?.id ?? ""} ${tile.label}`}
                  tile={tile}
                  measure={measure}
                />
              ))}
            </div>
          );
        }}
      </Measured>
    </>
  );
}
