// What every browser test gets. Each also fails on any request, and on any error or warning in the console.
import assert from "node:assert";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { incgraph, type Input, inputPath, type Row } from "./inputs";

interface Fixtures {
  input: (name: Input) => string;
  /** Opens the report of an input, or the comparison of shop with grown, at an address. */
  open: (name: Input | "diff", address?: string) => Promise<void>;
}

export const test = base.extend<Fixtures, { folder: string }>({
  folder: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "incgraph-page-"));
      await use(folder);
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
  input: async ({ folder }, use) => {
    await use((name) => inputPath(folder, name));
  },
  page: async ({ page }, use) => {
    const complaints: string[] = [];
    page.on("console", (message) => complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("request", (request) => {
      if (!request.isNavigationRequest() || !request.url().startsWith("file:"))
        complaints.push(request.url());
    });
    await use(page);
    expect(complaints).toEqual([]);
  },
  open: async ({ page, folder, input }, use) => {
    await use(async (name, address = "") => {
      const path = join(folder, `${name}.html`);
      if (!existsSync(path)) {
        const words = name === "diff" ? ["diff", input("shop"), input("grown")] : ["export", input(name)];
        incgraph([...words, "--format", "html", "-o", path], name === "broken" ? 3 : 0);
      }
      await page.goto(`${pathToFileURL(path).href}#/${address}`);
      await page.evaluate(() => new Promise(requestAnimationFrame));
    });
  },
});

export const card = (page: Page, name: string | RegExp) => page.getByRole("region", { name });
export const title = (page: Page) => page.getByRole("heading", { level: 1 });
export const cells = (scope: Page | Locator, key: string) => scope.locator(`td[data-key=${key}]`);
export const stat = (page: Page, key: string) => page.locator(`.stats [data-key=${key}] .figure`);

const SCALES: Partial<Record<string, number>> = { kB: 1e3, MB: 1e6, GB: 1e9, "%": 0.01 };
const MARKS = { estimates: "~", lower_bounds: "≥", upper_bounds: "≤" };

/** The text is the JSON's figure to its last digit, with the mark of its certainty. */
export function expectFigure(text: string, row: Row, key: string): void {
  // Node's assertions, since Playwright's take a millisecond each and there are thousands.
  const value = row[key];
  const message = `${key} is shown as ${text} for ${JSON.stringify(row)}`;
  if (typeof value !== "number") {
    assert(value === null && text === "–", message);
    return;
  }
  const [, mark, whole, fraction = "", unit] = /^([~≥≤]?)([-+]?[\d,]+)(?:\.(\d+))? ?(.*)$/.exec(text) ?? [];
  const scale = SCALES[unit] ?? 1;
  const shown = Number(`${whole.replaceAll(",", "")}.${fraction}`) * scale;
  assert(Math.abs(shown - value) <= (0.500001 * scale) / 10 ** fraction.length, message);
  const marks = Object.entries(MARKS).filter(([list]) => (row[list] as string[] | undefined)?.includes(key));
  assert(mark === marks.map(([, sign]) => sign).join(""), message);
}

/** Each figure of a table's first page is that of the same row in the JSON. */
export async function expectRows(table: Locator, rows: Row[], nameOf: (row: Row) => unknown): Promise<void> {
  await expect(table.locator("tbody tr")).toHaveCount(Math.min(rows.length, 50));
  const shown = await table.locator("tbody tr").evaluateAll((lines) =>
    lines.map((line) => ({
      name: line.firstElementChild?.textContent,
      figures: [...line.querySelectorAll<HTMLElement>("td.number")].map((cell) => [
        cell.dataset.key ?? "",
        cell.textContent,
      ]),
    })),
  );
  expect(shown.length).toBeGreaterThan(0);
  expect(shown.map(({ name }) => name)).toEqual(rows.slice(0, shown.length).map(nameOf));
  shown.forEach(({ figures }, index) => {
    assert(figures.length > 0);
    for (const [key, text] of figures) expectFigure(text, rows[index], key);
  });
}
