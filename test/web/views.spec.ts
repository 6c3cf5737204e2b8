// Each view, used as a reader would use it.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { card, cells, stat, test, title } from "./fixtures";
import { HOSTILE, incgraph, json, ODD } from "./inputs";

test("one click leads from the overview to the costliest include and why it is there", async ({
  page,
  open,
}) => {
  await open("shop");
  await page.locator(".cuts a").first().click();
  await expect(title(page)).toHaveText("log.h:2 → big.h");
  await expect(stat(page, "saved_bytes")).toHaveText("16.5 MB"); // 22 units of 750 kB.
  await expect(card(page, "Why it is there").locator(".name")).toHaveText([
    "script><b>.cpp",
    "log.h",
    "big.h",
  ]);
  await expect(card(page, "What only big.h brings").locator("a.frame b")).toHaveText(["big.h", "detail.h"]);
});

test("the treemap has areas in proportion, zooms, and leads to files", async ({ page, open }) => {
  await open("shop");
  const area = async (name: string) => {
    const box = await page.locator(".tile", { hasText: name }).boundingBox();
    return box ? box.width * box.height : 0;
  };
  expect((await area("big.h")) / (await area("detail.h"))).toBeCloseTo(2, 1);
  await page.getByRole("link", { name: "Only the project's files" }).click();
  await page.locator(".tile", { hasText: "ui/" }).locator("b").click();
  await expect(page.locator(".tile b")).toHaveText(["window.h", "theme.h"]);
  await page.locator(".tile", { hasText: "window.h" }).click();
  await expect(title(page)).toHaveText("window.h");
  await page.goBack();
  await expect(page.locator(".trail [aria-current=true]")).toHaveText("ui");
  await page.getByRole("link", { name: "By unit" }).click();
  await expect(page.locator(".tile", { hasText: "tools/" })).toBeVisible();
});

test("a header's page tells why it is there and what cutting it saves", async ({ page, open }) => {
  await open("shop", "file?path=core/log.h");
  await expect(card(page, "Why it is there").getByRole("heading", { level: 3 })).toHaveText([
    "21 units through window.h",
    "1 unit through script><b>.cpp",
  ]);
  await expect(card(page, "What cutting it saves")).toContainText("16.5 MB");
  await expect(cells(card(page, "Included by"), "path")).toHaveText(["ui/window.h", HOSTILE]);
  await expect(cells(card(page, "Includes"), "path")).toHaveText([/big\.h$/]);
});

test("the neighbourhood expands on a click, and Back undoes that", async ({ page, open }) => {
  await open("shop", "file?path=app/main.cpp");
  const box = (name: string) => page.locator(".box", { hasText: name });
  await expect(box("big.h")).toHaveCount(0);
  await box("log.h").locator("a").first().click();
  await expect(box("big.h")).toBeVisible();
  await page.goBack();
  await expect(box("big.h")).toHaveCount(0);
  await page.getByRole("link", { name: "Go to core/log.h" }).click();
  await expect(title(page)).toHaveText("log.h");
  const before = await page.locator(".box").count();
  await box("17 more").click();
  await expect(page.locator(".box")).toHaveCount(before + 12);
});

test("a unit's flame graph zooms", async ({ page, open }) => {
  await open("shop", "file?path=app/main.cpp");
  const bars = page.locator("a.frame:has(b)");
  await expect(bars).toHaveText([
    /^main.cpp759.1 kB/,
    /^window.h756.0 kB/,
    /^log.h752.0 kB/,
    /^big.h750.0 kB/,
    /^detail.h250.0 kB/,
  ]);
  const width = async (index: number) => (await bars.nth(index).boundingBox())?.width ?? 0;
  expect((await width(3)) / (await width(4))).toBeCloseTo(3, 1);
  await bars.nth(3).click();
  await expect(bars.locator("b")).toHaveText(["big.h", "detail.h"]);
});

test("a unit without a flame graph names the command that gives one", async ({
  page,
  open,
  input,
  folder,
}) => {
  await open("wide", "file?path=u0.cpp");
  await expect(page.locator(".flame")).toBeVisible();
  await open("wide", "file?path=u799.cpp");
  const command = await card(page, /come from/)
    .locator("code")
    .innerText();
  const path = join(folder, "unit.html");
  incgraph(
    command
      .split(" ")
      .slice(1)
      .map((word) => ({ INPUT: input("wide"), "unit.html": path })[word] ?? word),
  );
  await page.goto(`${pathToFileURL(path).href}#/file?path=u799.cpp`);
  await expect(page.locator("a.frame").first()).toContainText("u799.cpp");
});

test("a cycle is shown as a way round, with its cut", async ({ page, open, input }) => {
  const [cycle] = json("cycles", input("shop")).rows;
  await open("shop", "file?path=core/ring_a.h");
  await page.getByRole("link", { name: "in a cycle" }).click();
  const ends = [cycle.cut_from, cycle.cut_to, cycle.cut_from] as string[];
  await expect(page.locator(".chain .path")).toHaveText(ends);
  await expect(page.locator(".chain li").first()).toContainText("cut here");
  await expect(cells(page, "size")).toHaveText(["2"]);
});

test("in the matrix only what closes a cycle lies below the diagonal", async ({ page, open }) => {
  await open("shop", "folders");
  const isBelow = await page.locator(".matrix a").evaluateAll((marks) =>
    marks.map((mark) => ({
      below: (mark.closest("td")?.cellIndex ?? 0) - 1 < (mark.closest("tr")?.rowIndex ?? 0),
      closes: mark.classList.contains("closes"),
    })),
  );
  expect(isBelow.filter(({ below, closes }) => below || closes)).toEqual([{ below: true, closes: true }]);
  await page.getByLabel("core → ui").click();
  await expect(cells(card(page, "core → ui"), "include")).toHaveText(["core/ring_b.h:3 → ui/theme.h"]);
});

test("a map has its boxes where Doxygen put them, and tells guesses from proofs", async ({ page, open }) => {
  await open("maps", "maps");
  await expect(cells(page, "path")).toHaveCount(5);
  await page.getByRole("link", { name: "TileLayer.cpp" }).click();
  const style = (evidence: string) =>
    page.locator(`.legend .${evidence}`).evaluate((line) => {
      const { strokeDasharray, markerStart } = getComputedStyle(line);
      return `${strokeDasharray} ${markerStart}`;
    });
  expect(new Set(await Promise.all(["stated", "proved", "inferred"].map(style))).size).toBe(3);
  await page
    .locator(".edge:has(.inferred)")
    .first()
    .dispatchEvent("pointermove", { clientX: 99, clientY: 99 });
  await expect(page.getByRole("tooltip")).toContainText(/confidence of \d+\.\d%/);

  await page.getByRole("link", { name: "As Doxygen drew it" }).click();
  // The map has coords="9619,5,9841,32", and the drawing a margin of 16.
  await expect(page.locator(".box.focus")).toHaveAttribute("transform", "translate(9635 21)");
  await expect(page.locator(".box.focus rect")).toHaveAttribute("width", "222");
  await expect(page.locator(".box.focus")).toBeInViewport();
  await page.getByRole("button", { name: "Fit to the width" }).click();
  await expect(page.locator(".box", { hasText: "TileLayer.hpp" })).toBeInViewport();
});

test("a comparison says what grew, and because of which include", async ({ page, open }) => {
  await open("diff");
  await expect(title(page)).toContainText("10.3 MB more"); // 41 units gain 250 kB.
  const first = card(page, "What caused the change").locator("tbody tr").first();
  await expect(first).toContainText(/ui\/theme\.h:2 → .*detail\.h/);
  await expect(cells(first, "bytes_change")).toHaveText("+10.2 MB");
  await card(page, "Units that changed").getByRole("searchbox").fill("script new");
  await expect(cells(page, "path")).toHaveText([`new/${HOSTILE}`]);
});

for (const path of [HOSTILE, ODD]) {
  test(`the path ${path} stays text, in tables and in addresses`, async ({ page, open }) => {
    await open("shop", "units?sort=path&q=%3C");
    await expect(cells(page, "path")).toHaveText([ODD, HOSTILE]);
    await cells(page, "path").filter({ hasText: path }).getByRole("link").click();
    await page.reload();
    await expect(page.locator(".lead")).toHaveText(path);
  });
}

test("an empty view says why it is empty", async ({ page, open }) => {
  for (const [name, address, reason] of [
    ["lone", "", "No include that you can edit"],
    ["lone", "heavy", "No include that you can edit"],
    ["lone", "headers", "no such header"],
    ["lone", "cycles", "No cycles"],
    ["lone", "folders", "needs two folders"],
    ["lone", "maps", "Doxygen"],
    ["lone", "file?path=main.cpp", "no include of this file"],
    ["lone", "units?q=zebra", "No row matches"],
    ["lone", "file?path=gone.h", "no file “gone.h”"],
    ["lone", "include?from=main.cpp&to=gone.h", "no include"],
    ["lone", "map?path=main.cpp", "no map"],
    ["lone", "nonsense", "no view"],
    ["maps", "cycles", "could hide them"],
  ] as const) {
    await open(name, address);
    await expect(page.locator(".empty").first()).toContainText(reason);
  }
});

test("an incomplete report says so, and why", async ({ page, open }) => {
  await open("broken");
  await expect(page.locator(".warning")).toContainText("incomplete");
  await expect(card(page, "Messages about the input")).toContainText("absent.h");
});
