// The browser is the system's: Playwright's own download is never used.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error("Chromium is not on PATH: install it, or name it in CHROMIUM");
  return found;
}
