// The page shows the figures of the JSON, with the same marks.
import { expect } from "@playwright/test";
import { card, cells, expectFigure, expectRows, stat, test } from "./fixtures";
import { incgraph, json, type Row } from "./inputs";

const named = (row: Row, key: string) => String(row[key] ?? row[`${key}_label`]);
const pathOf = (row: Row) => named(row, "path");
const includeOf = (row: Row) =>
  `${named(row, "from")}${typeof row.line === "number" ? `:${row.line}` : ""} ${row.evidence === "inferred" ? "~>" : "→"} ${named(row, "to")}`;

for (const name of ["shop", "maps"] as const) {
  test(`the tables of ${name} equal the JSON`, async ({ page, open, input }) => {
    for (const [address, words, nameOf] of [
      ["units", ["units"], pathOf],
      ["headers", ["headers"], pathOf],
      ["headers?show=all", ["headers", "--external"], pathOf],
      ["heavy", ["heavy"], includeOf],
    ] as const) {
      await open(name, address);
      await expectRows(page.getByRole("table"), json(...words, input(name)).rows, nameOf);
    }
  });

  test(`the heavy headers of ${name} equal the JSON`, async ({ page, open, input }) => {
    await open(name, "heavy?by=header");
    await expectRows(page.getByRole("table"), json("heavy", input(name), "--by", "header").rows, pathOf);
  });

  test(`the overview of ${name} equals the report`, async ({ page, open, input }) => {
    const { summary, rows } = json("report", input(name), "--top", "5");
    await open(name);
    for (const key of ["units", "files", "includes", "depth", "cycles"]) {
      expectFigure(await stat(page, key).innerText(), summary, key);
    }
    const shares = await page.locator(".cuts .share").allInnerTexts();
    expect(shares).toHaveLength(rows.length);
    shares.forEach((share, index) => {
      expectFigure(share, rows[index], "share");
    });
  });
}

test("the folders equal the JSON", async ({ page, open, input }) => {
  const { rows, dependencies } = json("components", input("shop"));
  await open("shop", "folders");
  await expectRows(card(page, "Each folder").getByRole("table"), rows, pathOf);
  await expect(page.locator(".matrix a")).toHaveCount(dependencies.length);
  for (const row of dependencies) {
    await expect(page.getByLabel(`${named(row, "from")} → ${named(row, "to")}`)).toHaveText(
      String(row.includes),
    );
  }
});

test("a tie is rounded as in the terminal", async ({ page, open, input }) => {
  expect(incgraph(["headers", input("shop"), "--only", "theme.h"])).toContain("1.2 kB");
  await open("shop", "headers?q=theme");
  await expect(cells(page, "bytes")).toHaveText(["1.2 kB"]);
});

test("guesses are marked, and the unknown is not 0", async ({ page, open }) => {
  await open("maps");
  await expect(page.locator(".cuts .saves").first()).toHaveText(/^~\d+ files$/);
  await expect(stat(page, "cycles")).toHaveText("–");
  await expect(stat(page, "bytes")).toHaveCount(0);
});

test("the page is the same at any number of threads", ({ input }) => {
  const [one, many] = ["1", "4"].map((threads) =>
    incgraph(["export", input("shop"), "--format", "html", "-j", threads]),
  );
  expect(one === many).toBe(true);
});
