// Times a report in the browser: the median of three loads, by the page's own clock, each step up to the
// frame that shows it.
import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { chromium, type Page } from "@playwright/test";
import { findChromium } from "./browser";

const LOADS = 3;

/** Runs in the page. */
async function timeSteps(text: string): Promise<Record<string, number>> {
  const shown = async (selector: string) => {
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(selector));
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() / 1000;
  };
  const timed = async (act: () => void, selector: string) => {
    const start = performance.now() / 1000;
    act();
    return (await shown(selector)) - start;
  };
  const click = (selector: string) => () => document.querySelector<HTMLElement>(selector)?.click();
  const input = document.querySelector(".search input") as HTMLInputElement;
  return {
    first_view_seconds: await shown(".tile"),
    search_seconds: await timed(() => {
      input.value = text;
      input.dispatchEvent(new Event("input"));
    }, ".results:not([hidden])"),
    file_view_seconds: await timed(click(".leaders a"), ".viewport"),
    table_seconds: await timed(click("a[href='#/heavy']"), ".toolbar"),
    sort_seconds: await timed(click("th:last-child a"), "[aria-sort], .empty"),
  };
}

async function load(page: Page, path: string, text: string): Promise<Record<string, number>> {
  await page.goto(pathToFileURL(path).href, { timeout: 0 });
  const steps = await page.evaluate(timeSteps, text);
  await page.close();
  return steps;
}

async function main([path, text = "1"]: string[]): Promise<void> {
  const figures: Record<string, number> = { bytes: statSync(path).size };
  const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu"] });
  const loads = [];
  for (let count = 0; count < LOADS; ++count) loads.push(await load(await browser.newPage(), path, text));
  await browser.close();
  for (const key of Object.keys(loads[0])) {
    const sorted = loads.map((steps) => steps[key]).sort((a, b) => a - b);
    figures[key] = Number(sorted[Math.floor(LOADS / 2)].toFixed(3));
  }
  console.log(JSON.stringify(figures));
}

void main(process.argv.slice(2));
