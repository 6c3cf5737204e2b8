// Search, sorting, addresses, Back and the keyboard.
import { expect } from "@playwright/test";
import { cells, test, title } from "./fixtures";
import { json } from "./inputs";

test("the keyboard alone finds and opens a file", async ({ page, open }) => {
  await open("shop");
  await page.keyboard.press("/");
  await page.keyboard.type("RING core");
  await expect(page.getByRole("option").locator(".path")).toHaveText(["core/ring_b.h", "core/ring_a.h"]);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(title(page)).toHaveText("ring_a.h");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(title(page)).toHaveText("Cycles");
});

test("a search leads to a file by a click, or says that it found none", async ({ page, open }) => {
  await open("shop");
  await page.getByRole("combobox").fill("zebra");
  await expect(page.getByRole("search")).toContainText("No path holds that");
  await page.getByRole("combobox").fill("tool5.cpp");
  await page.getByRole("option").click();
  await expect(title(page)).toHaveText("tool5.cpp");
  await page.goBack();
  await expect(title(page)).toHaveText("Include report");
});

test("a table sorts both ways, filters and pages, and its address holds all that", async ({
  page,
  open,
  input,
}) => {
  const paths = json("units", input("shop"), "--sort", "headers").rows.map(({ path }) => String(path));
  await open("shop", "units");
  const head = page.getByRole("columnheader", { name: "Headers" });
  await head.getByRole("link").click();
  await expect(head).toHaveAttribute("aria-sort", "descending");
  await expect(cells(page, "path")).toHaveText(paths.slice(0, 50));
  await page.getByRole("link", { name: "Next" }).click();
  await expect(cells(page, "path")).toHaveText(paths.slice(50));
  await head.getByRole("link").click();
  await expect(cells(page, "headers").first()).toHaveText("1");

  await page.getByRole("searchbox").pressSequentially("tool 59");
  await page.reload();
  await expect(cells(page, "path")).toHaveText(["tools/tool59.cpp"]);
  await expect(page.locator(".count")).toHaveText("1 of 63 rows");
  await page.goBack();
  await expect(cells(page, "path")).toHaveText(paths.slice(50));
});

test("a new page starts at its top, and Back returns to the row that was left", async ({ page, open }) => {
  await open("shop", "units");
  const last = cells(page, "path").last().getByRole("link");
  await last.click();
  await expect(title(page)).toHaveText(/^tool/);
  await expect(title(page)).toBeInViewport();
  await page.goBack();
  await expect(title(page)).toHaveText("Units");
  await expect(last).toBeInViewport();
});

test("an address with nonsense in it still shows its view", async ({ page, open }) => {
  const nonsense =
    "sort=zebra&page=-7&frame=1e9&unit=9&open=x..-1&more=o&folder=none&depth=77&cycle=0.5&n=%ff";
  for (const [view, heading] of [
    ["?", "Include report"],
    ["units?", "Units"],
    ["cycles?", "Cycles"],
    ["folders?", "Folders"],
    ["file?path=app/main.cpp&", "main.cpp"],
  ]) {
    await open("shop", view + nonsense);
    await expect(title(page)).toHaveText(heading);
  }
});

test("the theme follows the system, and the button", async ({ page, open }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await open("shop");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await page.getByRole("button", { name: "light and dark" }).click();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
});
