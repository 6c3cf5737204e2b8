// Every view passes axe-core, light at a desktop's width and dark at a phone's, and fits the screen.
import { expect } from "@playwright/test";
import axe from "axe-core";
import { test, title } from "./fixtures";

const VIEWS = [
  ["shop", ""],
  ["shop", "?by=unit"],
  ["shop", "heavy"],
  ["shop", "units?page=2"],
  ["shop", "headers"],
  ["shop", "cycles"],
  ["shop", "folders?user=core&used=ui"],
  ["shop", "file?path=core/log.h"],
  ["shop", "file?path=app/main.cpp"],
  ["shop", "include?from=ui/window.h&to=core/log.h&line=2"],
  ["maps", "maps"],
  ["maps", "map?path=src/armnn/layers/TileLayer.cpp"],
  ["broken", ""],
  ["diff", ""],
] as const;

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
] as const) {
  test(`every view is accessible when ${colorScheme} and ${width} pixels wide`, async ({ page, open }) => {
    test.slow();
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    await page.addInitScript(axe.source);
    for (const [name, address] of VIEWS) {
      await open(name, address);
      await expect(title(page)).not.toHaveText("Not in this report");
      if (address === "headers") await page.getByRole("combobox").fill("ring");
      const findings = await page.evaluate(async () => {
        const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
          resultTypes: ["violations"],
        });
        return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
      });
      expect.soft(findings, `${name} ${address}`).toEqual([]);
      expect
        .soft(await page.evaluate(() => document.documentElement.scrollWidth), `${name} ${address}`)
        .toBeLessThanOrEqual(width);
    }
  });
}
