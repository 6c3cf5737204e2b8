// Addresses. All that a view shows follows from `#/view?key=value`, so links, Back and reloading just work.
import { useLayoutEffect, useState } from "preact/hooks";
import { type Line, pathOf } from "../data/project";

type Changes = Record<string, string | number | null | undefined>;

/** The parameters that say what a page is about. The others only adjust it. */
const SUBJECT_KEYS = ["path", "from", "to", "line"];

function parse(): { view: string; parameters: URLSearchParams } {
  const [, view = "", query = ""] = /^#\/([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  return { view, parameters: new URLSearchParams(query) };
}

let current = parse();
let announce = () => {};

export const currentView = () => current.view;
export const parameter = (key: string) => current.parameters.get(key);
export const subject = () => JSON.stringify([current.view, ...SUBJECT_KEYS.map(parameter)]);

export function href(view: string, changes: Changes = {}, base?: URLSearchParams): string {
  const parameters = new URLSearchParams(base);
  for (const [key, value] of Object.entries(changes)) {
    if (value === null || value === undefined || value === "") parameters.delete(key);
    else parameters.set(key, String(value));
  }
  const query = parameters.toString().replaceAll("%2F", "/");
  return `#/${view}${query && "?"}${query}`;
}

/** This view, with some parameters changed. */
export const hrefWith = (changes: Changes) => href(current.view, changes, current.parameters);

export const fileHref = (file: number, more: Changes = {}) => href("file", { path: pathOf(file), ...more });
export const includeHref = ({ from, to, line }: Line) =>
  href("include", { from: pathOf(from), to: pathOf(to), line });

function rememberScroll(): void {
  history.replaceState({ top: scrollY }, "");
}

/** As a click on a link would. */
export function go(address: string): void {
  rememberScroll();
  location.hash = address;
}

/** Changes the address without a step in the history, as typing should. */
export function replace(changes: Changes): void {
  history.replaceState(history.state, "", hrefWith(changes));
  announce();
}

/** Renders again on each change of address. A new page starts at its top, and Back returns to where it was. */
export function useRoute(): void {
  const [, setAddress] = useState(location.hash);
  useLayoutEffect(() => {
    announce = () => {
      current = parse();
      setAddress(location.hash);
    };
    addEventListener("hashchange", announce);
    addEventListener("click", rememberScroll, true);
  }, []);
  useLayoutEffect(() => {
    const { top } = (history.state ?? { top: 0 }) as { top: number };
    // Drawings take their height once they know their width, which is a frame later.
    requestAnimationFrame(() => {
      scrollTo(0, top);
    });
    document.querySelector("main")?.focus({ preventScroll: true });
  }, [subject()]);
}
