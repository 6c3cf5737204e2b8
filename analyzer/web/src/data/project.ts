// The graph that analyzer/page/graph_data.cpp writes, with the indexes that lead from one row to another.
// Files and includes are known by their rows. Nothing here works out a figure.
import { counted, format, formatCost } from "./format";
import { once, table } from "./table";

export const EVIDENCE = ["stated", "proved", "inferred"] as const;
export type Evidence = (typeof EVIDENCE)[number];

const HOLDS = [
  undefined,
  "The command line or the compiler adds this include, so there is no line to cut.",
  "This line is in a system, generated or vendored file, so it is not offered as one to cut.",
  "This include is marked to be kept.",
  "This is the source's own header, so it is not offered as one to cut.",
];

export const about = (key: string) => table("about").get(key);
export const totals = (key: string) => table("totals").get(key).cell(0);
export const files = (key: string) => table("files").get(key);
export const includes = (key: string) => table("includes").get(key);
export const units = (key: string) => table("units").get(key);

export const hasSizes = () => totals("bytes").value !== null;

/** The key by which savings are ranked. */
export const savedKey = () => (hasSizes() ? "saved_bytes" : "saved_files");

/** The ids that a command lists, in its order. */
export const ranking = (name: "headers" | "all_headers" | "heavy" | "heavy_headers") =>
  table(name).get("id").data.values as number[];

export const pathOf = (file: number) => files("path").text(file);
export const kindOf = (file: number) => files("kind").text(file);
export const lowerPaths = once(() =>
  table("files")
    .rows()
    .map((file) => pathOf(file).toLowerCase()),
);

export function nameOf(file: number): string {
  const path = pathOf(file);
  return files("named").value(file) ? path.slice(path.lastIndexOf("/") + 1) : path;
}

export function findFile(path: string | null): number | undefined {
  const paths = files("path").data.values;
  const file = paths.indexOf(path);
  return file < 0 ? undefined : file;
}

/** Lists the rows of a table that hold a given id in one column, in ascending order. */
export function indexBy(name: string, key: string, idsOf = "files"): (id: number) => number[] {
  const links = once(() => {
    const column = table(name).get(key);
    const first = new Int32Array(table(idsOf).count).fill(-1);
    const next = new Int32Array(table(name).count);
    for (let row = next.length - 1; row >= 0; --row) {
      const id = column.number(row);
      next[row] = first[id];
      first[id] = row;
    }
    return { first, next };
  });
  return (id) => {
    const { first, next } = links();
    const rows = [];
    for (let row = first[id]; row >= 0; row = next[row]) rows.push(row);
    return rows;
  };
}

export const includesOf = indexBy("includes", "from");
export const includersOf = indexBy("includes", "to");
export const unitsOf = indexBy("units", "file");
export const mapsOf = indexBy("maps", "root");
const stepsOf = indexBy("steps", "include", "includes");

export const fromOf = (include: number) => includes("from").number(include);
export const toOf = (include: number) => includes("to").number(include);
export const evidenceOf = (include: number): Evidence => EVIDENCE[includes("evidence").number(include)];
export const holdOf = (include: number) => HOLDS[includes("hold").number(include)];

/** An include as its address names it, which needs no look at the large table of includes. */
export interface Line {
  from: number;
  to: number;
  line: number | null;
  evidence: Evidence;
}

export const lineOf = (include: number): Line => ({
  from: fromOf(include),
  to: toOf(include),
  line: includes("line").value(include) as number | null,
  evidence: evidenceOf(include),
});

export function largestFirst(rows: number[], key: string): number[] {
  const column = includes(key);
  return [...rows].sort((a, b) => column.number(b) - column.number(a));
}

/** The includes from a unit's source down to this one, where the report holds such a chain. */
export function chainOf(include: number): number[] | undefined {
  const steps = table("steps");
  const last = stepsOf(include).find((step) => steps.get("last").value(step) === 1);
  if (last === undefined) return undefined;
  const chain = [];
  for (
    let step: number | null = last;
    step !== null;
    step = steps.get("before").value(step) as number | null
  ) {
    chain.push(steps.get("include").number(step));
  }
  return chain.reverse();
}

export function describeEvidence(include: number): string {
  const evidence = evidenceOf(include);
  if (evidence === "stated") return "Stated by the input";
  if (evidence === "proved") return "Proved: no other graph gives this input";
  return `Inferred, with a confidence of ${format(includes("confidence").cell(include))}`;
}

/** The lines of an include's tooltip. */
export function describeInclude(include: number): string {
  const { from, to, line } = lineOf(include);
  return [
    `${nameOf(from)}${line === null ? "" : `:${line}`} → ${nameOf(to)}`,
    describeEvidence(include),
    `Taken by ${counted(includes("units").cell(include), "unit")}`,
    `Cutting it saves ${formatCost(includes(savedKey()).cell(include))}`,
  ].join("\n");
}
