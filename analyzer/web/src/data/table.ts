// The tables that analyzer/page/blocks.cpp writes into the page. Each is parsed when it is first needed.

export type Style = "name" | "line" | "text" | "count" | "bytes" | "share" | "ratio" | "seconds";
export type Value = number | string | boolean | null | (number | string | null)[];

export enum Certainty {
  Exact,
  AtLeast,
  AtMost,
  Estimate,
}

/** By the digit that stands for each in a column's marks. */
const CERTAINTIES = [Certainty.Exact, Certainty.AtLeast, Certainty.AtMost, Certainty.Estimate];

/** A value with all that is needed to show it. */
export interface Cell {
  value: Value;
  certainty: Certainty;
  style: Style;
  isChange: boolean;
}

interface ColumnData {
  key: string;
  style: Style;
  audience: "all" | "people" | "programs" | "if_known";
  isChange: boolean;
  /** One entry stands for all rows, here and in `marks`. */
  values: Value[];
  marks: string;
}

interface TableData {
  title: string;
  ifEmpty: string;
  count: number;
  columns: ColumnData[];
}

export class Column {
  constructor(readonly data: ColumnData) {}

  value(row: number): Value {
    const { values } = this.data;
    return values[values.length === 1 ? 0 : row];
  }

  /** For ids and for drawing, where the unknown takes no room. People are shown `cell`. */
  number(row: number): number {
    return Number(this.value(row));
  }

  text(row: number): string {
    return String(this.value(row) ?? "");
  }

  list<Item extends number | string>(row: number): Item[] {
    return this.value(row) as Item[];
  }

  cell(row: number): Cell {
    const { marks, style, isChange } = this.data;
    return {
      value: this.value(row),
      certainty: CERTAINTIES[Number(marks[marks.length === 1 ? 0 : row])],
      style,
      isChange,
    };
  }

  get isKnown(): boolean {
    return this.data.values.some((value) => value !== null);
  }

  get isFigure(): boolean {
    return !["name", "line", "text"].includes(this.data.style);
  }
}

export class Table {
  readonly title: string;
  readonly ifEmpty: string;
  readonly count: number;
  readonly columns: Column[];
  readonly rows = once(() => Array.from({ length: this.count }, (_, row) => row));
  private readonly byKey: Map<string, Column>;

  constructor(data: TableData) {
    this.title = data.title;
    this.ifEmpty = data.ifEmpty;
    this.count = data.count;
    this.columns = data.columns.map((column) => new Column(column));
    this.byKey = new Map(this.columns.map((column) => [column.data.key, column]));
  }

  has(key: string): boolean {
    return this.byKey.has(key);
  }

  get(key: string): Column {
    const column = this.byKey.get(key);
    if (!column) throw new Error(`The report has no column "${key}"`);
    return column;
  }
}

export function once<Result>(make: () => Result): () => Result {
  let made: { result: Result } | undefined;
  return () => (made ??= { result: make() }).result;
}

const parsed = new Map<string, Table>();

export const hasTable = (name: string) => document.getElementById(`data-${name}`) !== null;

export function table(name: string): Table {
  let found = parsed.get(name);
  if (!found) {
    found = new Table(JSON.parse(document.getElementById(`data-${name}`)?.textContent ?? "") as TableData);
    parsed.set(name, found);
  }
  return found;
}
