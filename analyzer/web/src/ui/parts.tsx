// The small pieces that every view is made of.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { format } from "../data/format";
import type { Cell, Table } from "../data/table";
import { labelOf, meaningOf } from "../data/terms";
import { hrefWith, parameter } from "./route";

interface Children {
  children?: ComponentChildren;
}

const DOUBTS = [undefined, "A lower bound", "An upper bound", "An estimate"];

export function Figure({ cell }: { cell: Cell }) {
  const doubt = cell.value === null ? "This input cannot tell" : DOUBTS[cell.certainty];
  return (
    <span class={cell.value === 0 || cell.value === null ? "figure faint" : "figure"} data-tip={doubt}>
      {format(cell)}
    </span>
  );
}

/** A length for the eye, beside a figure. `part` is from 0 to 1, or from -1 for a change. */
export const Bar = ({ part, isChange }: { part: number; isChange?: boolean }) => (
  <span class={isChange ? `bar ${part < 0 ? "shrank" : "grew"}` : "bar"} aria-hidden="true">
    <span style={{ width: part ? `max(2px, ${100 * Math.abs(part)}%)` : 0 }} />
  </span>
);

export function Heading({ title, above, children }: Children & { title: string; above?: ComponentChildren }) {
  useLayoutEffect(() => {
    document.title = `${title} · incgraph`;
  }, [title]);
  return (
    <div class="heading">
      {above && <div class="above">{above}</div>}
      <h1>{title}</h1>
      {children && <div class="lead">{children}</div>}
    </div>
  );
}

interface CardProps extends Children {
  title: string;
  hint?: ComponentChildren;
  actions?: ComponentChildren;
}

export const Card = ({ title, hint, actions, children }: CardProps) => (
  <section class="card" aria-label={title}>
    <header>
      <div>
        <h2>{title}</h2>
        {hint && <p class="hint">{hint}</p>}
      </div>
      {actions}
    </header>
    {children}
  </section>
);

export const Empty = ({ children }: Children) => <p class="empty">{children}</p>;

export const Notes = ({ notes }: { notes: string[] }) =>
  notes.length > 0 && <p class="notice">{notes.join(" ")}</p>;

export interface Stat {
  key: string;
  cell: Cell;
  label?: string;
  meaning?: string;
  below?: ComponentChildren;
}

export const Stats = ({ stats }: { stats: Stat[] }) => (
  <dl class="stats">
    {stats.map(({ key, cell, label, meaning, below }) => (
      <div key={key} data-key={key} data-tip={meaning ?? (label ? undefined : meaningOf(key))}>
        <dt>{label ?? labelOf(key)}</dt>
        <dd>
          <Figure cell={cell} />
          {below && <small>{below}</small>}
        </dd>
      </div>
    ))}
  </dl>
);

/** Those of a row's figures that the input can tell. */
export const statsOf = (table: Table, row: number, keys: string[]): Stat[] =>
  keys.map((key) => ({ key, cell: table.get(key).cell(row) })).filter(({ cell }) => cell.value !== null);

interface ChoiceProps {
  label: string;
  name: string;
  /** The value of the parameter and its label. The empty value is the default. */
  options: [string, string][];
  /** Parameters that mean nothing once the choice changes. */
  resets?: string[];
}

export function Choice({ label, name, options, resets = [] }: ChoiceProps) {
  const cleared = Object.fromEntries(resets.map((key) => [key, null]));
  return (
    <div class="choice" role="group" aria-label={label}>
      {options.map(([value, text]) => (
        <a
          key={value}
          href={hrefWith({ ...cleared, [name]: value })}
          aria-current={(parameter(name) ?? "") === value}
        >
          {text}
        </a>
      ))}
    </div>
  );
}

export const Command = ({ children, text }: Children & { text: string }) => (
  <p class="command">
    {children} <code>incgraph {text}</code>
  </p>
);

/** Draws its content once it knows how wide it may be. */
export function Measured({ children }: { children: (width: number) => ComponentChildren }) {
  const element = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const measure = () => {
      setWidth(element.current?.clientWidth ?? 0);
    };
    measure();
    addEventListener("resize", measure);
    return () => {
      removeEventListener("resize", measure);
    };
  }, []);
  return <div ref={element}>{width > 0 && children(width)}</div>;
}
