// A Doxygen map as a drawing: its boxes exactly where they were, or in the same rows and order but closed
// up, since the original is often ten screens wide.
import { files, includesOf, nameOf, toOf } from "../data/project";
import { table } from "../data/table";
import { fileHref } from "../ui/route";
import { type Arrow, type Box, type Drawing } from "./diagram";
import { shortened, widthOfLabel } from "./text";

const MARGIN = 16;
const BOX_HEIGHT = 24;
const BOX_GAP = 10;
const ROW_GAP = 34;
const STAGGER_GAP = 6;
const NARROWEST = 900;

const maps = (key: string) => table("maps").get(key);

function boxesOf(map: number): Box[] {
  const numbers = maps("boxes").list<number>(map);
  return Array.from({ length: numbers.length / 5 }, (_, index) => {
    const [file, left, top, right, bottom] = numbers.slice(5 * index, 5 * index + 5);
    const name = nameOf(file);
    return {
      file,
      label: files("named").value(file) ? name : "(unnamed)",
      href: fileHref(file),
      isFocus: file === maps("root").number(map),
      x: MARGIN + (left + right) / 2,
      y: MARGIN + (top + bottom) / 2,
      width: right - left,
      height: bottom - top,
    };
  });
}

/** The includes between the files of a map. */
export function includesIn(map: number): number[] {
  const drawn = new Set(
    maps("boxes")
      .list<number>(map)
      .filter((_, index) => index % 5 === 0),
  );
  return [...drawn].flatMap((file) => includesOf(file).filter((include) => drawn.has(toOf(include))));
}

function rowsOf(boxes: Box[]): Box[][] {
  const rows: Box[][] = [];
  for (const box of [...boxes].sort((a, b) => a.y - b.y)) {
    const row = rows.at(-1);
    if (row && box.y - row[0].y < BOX_HEIGHT / 2) row.push(box);
    else rows.push([box]);
  }
  return rows.map((row) => row.sort((a, b) => a.x - b.x));
}

/** Moves boxes apart: to the right where they overlap, then back from the right edge. */
function separate(line: Box[], width: number): void {
  let edge = MARGIN;
  for (const box of line) {
    box.x = Math.max(box.x, edge + box.width / 2);
    edge = box.x + box.width / 2 + BOX_GAP;
  }
  edge = width - MARGIN;
  for (const box of [...line].reverse()) {
    box.x = Math.min(box.x, edge - box.width / 2);
    edge = box.x - box.width / 2 - BOX_GAP;
  }
}

/** A row that is too long is dealt out to several lines in turn. */
function staggered(row: Box[], width: number): Box[][] {
  const fits = (line: Box[]) => line.reduce((sum, box) => sum + box.width + BOX_GAP, 2 * MARGIN) <= width;
  for (let count = 1; ; ++count) {
    const lines = Array.from({ length: count }, (): Box[] => []);
    row.forEach((box, index) => lines[index % count].push(box));
    if (lines.every(fits)) return lines;
  }
}

function closeUp(boxes: Box[], width: number): void {
  const rows = rowsOf(boxes);
  // Spreading the boxes evenly from left to right keeps their order and drops the empty stretches.
  [...boxes]
    .sort((a, b) => a.x - b.x)
    .forEach((box, rank) => {
      box.x = (width * (rank + 0.5)) / boxes.length;
      box.label = shortened(box.label);
      box.width = widthOfLabel(box.label);
      box.height = BOX_HEIGHT;
    });
  let top = MARGIN;
  for (const row of rows) {
    for (const line of staggered(row, width)) {
      separate(line, width);
      for (const box of line) box.y = top + BOX_HEIGHT / 2;
      top += BOX_HEIGHT + STAGGER_GAP;
    }
    top += ROW_GAP - STAGGER_GAP;
  }
}

/** Leaves and meets each box nearer to the side where the other lies, so that arrowheads do not pile up. */
function curve(from: Box, to: Box): string {
  const way = to.y > from.y ? 1 : -1;
  const port = (box: Box, other: Box) => box.x + 0.36 * box.width * Math.tanh((other.x - box.x) / 300);
  const [x0, y0] = [port(from, to), from.y + (way * from.height) / 2];
  const [x1, y1] = [port(to, from), to.y - (way * to.height) / 2];
  const pull = way * Math.max(20, Math.abs(y1 - y0) / 2);
  return `M${x0} ${y0}C${x0} ${y0 + pull} ${x1} ${y1 - pull} ${x1} ${y1}`;
}

/** With `room`, closed up to about that width. */
export function drawMap(map: number, room?: number): Drawing {
  const boxes = boxesOf(map);
  if (room !== undefined) closeUp(boxes, Math.min(Math.max(room - 2, NARROWEST), 500 + 60 * boxes.length));
  const boxOf = new Map(boxes.map((box) => [box.file, box]));
  const arrows = [...boxOf.values()].flatMap((from) =>
    includesOf(from.file ?? 0).flatMap((include): Arrow[] => {
      const to = boxOf.get(toOf(include));
      return to ? [{ from, to, include, path: curve(from, to) }] : [];
    }),
  );
  return {
    width: MARGIN + Math.max(...boxes.map(({ x, width }) => x + width / 2)),
    height: MARGIN + Math.max(...boxes.map(({ y, height }) => y + height / 2)),
    boxes,
    arrows,
  };
}
