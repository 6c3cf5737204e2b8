// The projects that the tests look at, and the program under test.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

const ROOT = join(__dirname, "../..");
const PROGRAM = resolve(process.env.INCGRAPH ?? join(ROOT, "build/incgraph"));

export const HOSTILE = "x</script><b>.cpp";
export const ODD = "app/<!--<script> a&b=c#d%41+'é.cpp";

export type Row = Record<string, unknown>;

export function incgraph(words: string[], status = 0): string {
  try {
    const output = execFileSync(PROGRAM, words, { encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });
    if (status === 0) return output;
  } catch (error) {
    if ((error as { status?: number }).status === status) return "";
    throw error;
  }
  throw new Error(`incgraph ${words.join(" ")} did not end with status ${status}`);
}

export const json = (...words: string[]) =>
  JSON.parse(incgraph([...words, "--format", "json"])) as Record<string, Row[]> & { summary: Row };

/** A file of so many bytes that includes these others, from line 2 on. */
const file = (bytes: number, ...included: string[]) =>
  `#pragma once\n${included.map((name) => `#include <${name}>\n`).join("")}int a;`.padEnd(bytes);

const numbered = (count: number, make: (index: number) => [string, string]) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => make(index)));

//  app/main.cpp -> ui/window.h -> core/log.h -> <big.h> -> <detail.h>
//  core/ring_a.h <-> core/ring_b.h -> ui/theme.h, which closes a cycle of folders
const SHOP = {
  "../system/big.h": file(500_000, "detail.h"),
  "../system/detail.h": file(250_000),
  "app/main.cpp": file(300, "ui/window.h", "core/ring_a.h"),
  "ui/window.h": file(4000, "core/log.h", "ui/theme.h"),
  "ui/theme.h": file(1250),
  "core/log.h": file(2000, "big.h"),
  "core/ring_a.h": file(700, "core/ring_b.h"),
  "core/ring_b.h": file(900, "core/ring_a.h", "ui/theme.h"),
  [HOSTILE]: file(9000, "core/log.h"),
  [ODD]: file(100, "ui/theme.h"),
  ...numbered(60, (index) => [
    `tools/tool${index}.cpp`,
    file(200 + 37 * index, index % 3 ? "ui/theme.h" : "ui/window.h"),
  ]),
};

// They differ in size, as "#pragma once" takes equal files for one.
const WIDE_HEADERS = numbered(200, (index) => [`h${index}.h`, file(1000 + index)]);

const BUILDS = {
  shop: SHOP,
  grown: { ...SHOP, "ui/theme.h": file(1250, "detail.h"), [`new/${HOSTILE}`]: file(100) },
  lone: { "main.cpp": file(50) },
  broken: { "main.cpp": file(50, "absent.h") },
  // More frames than a page holds.
  wide: {
    ...WIDE_HEADERS,
    "all.h": file(1000, ...Object.keys(WIDE_HEADERS)),
    ...numbered(800, (index) => [`u${index}.cpp`, file(1800 - index, "all.h")]),
  },
};

export type Input = keyof typeof BUILDS | "maps";

/** Writes an input into a folder, unless it is there, and returns its path. */
export function inputPath(folder: string, name: Input): string {
  if (name === "maps") return join(ROOT, "samples/armnn");
  const directory = join(folder, name);
  if (existsSync(directory)) return directory;
  for (const [path, text] of Object.entries(BUILDS[name])) {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    writeFileSync(join(directory, path), text);
  }
  const flags = ["-nostdinc", "-I.", "-isystem", "../system"];
  const entries = Object.keys(BUILDS[name])
    .filter((path) => path.endsWith(".cpp"))
    .map((path) => ({ directory, file: path, arguments: ["g++", ...flags, "-c", path] }));
  writeFileSync(join(directory, "compile_commands.json"), JSON.stringify(entries));
  return directory;
}
