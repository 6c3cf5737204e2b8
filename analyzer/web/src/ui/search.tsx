// Finds any file by parts of its path. "/" leads here from anywhere.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { counted } from "../data/format";
import { files, kindOf, lowerPaths } from "../data/project";
import { wordsOf } from "./grid";
import { Path } from "./links";
import { fileHref, go } from "./route";

const SHOWN = 10;

/** The file of that very name first, then names that start so, then the rest; within each, the costliest. */
function find(query: string): number[] {
  const words = wordsOf(query);
  if (words.length === 0) return [];
  const last = words[words.length - 1];
  const cost = files("read");
  const found: { file: number; rank: number }[] = [];
  lowerPaths().forEach((path, file) => {
    if (!words.every((word) => path.includes(word))) return;
    const name = path.slice(path.lastIndexOf("/") + 1);
    const rank = name === last || path === last ? 0 : name.startsWith(last) ? 1 : name.includes(last) ? 2 : 3;
    found.push({ file, rank });
  });
  return found
    .sort((a, b) => a.rank - b.rank || cost.number(b.file) - cost.number(a.file))
    .map(({ file }) => file);
}

export function Search() {
  const input = useRef<HTMLInputElement>(null);
  const [query, setQuery] = useState("");
  const [active, setActive] = useState(0);
  const found = useMemo(() => find(query), [query]);
  const shown = found.slice(0, SHOWN);

  useEffect(() => {
    addEventListener("keydown", (event) => {
      if (event.key !== "/" || event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      input.current?.focus();
    });
  }, []);

  const open = (file: number) => {
    input.current?.blur();
    go(fileHref(file));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const step = { ArrowDown: 1, ArrowUp: shown.length - 1 }[event.key];
    if (event.key === "Escape") input.current?.blur();
    if (shown.length === 0) return;
    if (event.key === "Enter") open(shown[active]);
    if (step === undefined) return;
    event.preventDefault();
    setActive((active + step) % shown.length);
  };

  return (
    <div class="search" role="search">
      <input
        ref={input}
        role="combobox"
        aria-label="Find a file"
        aria-controls="found"
        aria-expanded={shown.length > 0}
        aria-activedescendant={shown.length > 0 ? `found-${active}` : undefined}
        placeholder="Find a file"
        autocomplete="off"
        spellcheck={false}
        value={query}
        onKeyDown={onKeyDown}
        onBlur={() => {
          setQuery("");
        }}
        onInput={({ currentTarget }) => {
          setQuery(currentTarget.value);
          setActive(0);
        }}
      />
      <kbd aria-hidden="true">/</kbd>
      <div class="results" hidden={query.trim() === ""}>
        <ul id="found" role="listbox" aria-label="Files found" hidden={shown.length === 0}>
          {shown.map((file, index) => (
            <li
              key={file}
              id={`found-${index}`}
              role="option"
              aria-selected={index === active}
              onMouseDown={() => {
                open(file);
              }}
            >
              <Path file={file} />
              <small>{kindOf(file)}</small>
            </li>
          ))}
        </ul>
        <p role="status">
          {found.length === 0 ? "No path holds that." : `${counted(found.length, "file")} found`}
        </p>
      </div>
    </div>
  );
}
