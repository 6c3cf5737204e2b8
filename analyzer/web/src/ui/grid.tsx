// A table that sorts and filters. It shows a page at a time, so that its size does not slow it, and keeps
// its state in the address.
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { formatNumber } from "../data/format";
import type { Table, Value } from "../data/table";
import { labelOf, meaningOf } from "../data/terms";
import { Bar, Empty, Figure } from "./parts";
import { hrefWith, parameter, replace } from "./route";

export interface GridColumn {
  key: string;
  label: string;
  meaning?: string;
  isFigure?: boolean;
  hasBar?: boolean;
  isChange?: boolean;
  value: (row: number) => Value;
  show: (row: number) => ComponentChildren;
}

interface GridProps {
  label: string;
  /** In their first order. The same array from one render to the next. */
  rows: number[];
  columns: GridColumn[];
  /** What the filter looks in, in lower case. */
  text: (row: number) => string;
  ifEmpty: ComponentChildren;
  /** Goes before the names of its parameters, where a view has several grids. */
  prefix?: string;
  pageSize?: number;
  controls?: ComponentChildren;
}

/** Columns for those figures that the input can tell. The first gets a bar. */
export function figureColumns(table: Table, keys: string[]): GridColumn[] {
  const known = keys.filter((key) => table.get(key).isKnown);
  return known.map((key, index) => {
    const column = table.get(key);
    return {
      key,
      label: labelOf(key),
      meaning: meaningOf(key),
      isFigure: true,
      hasBar: index === 0,
      isChange: column.data.isChange,
      value: (row) => column.value(row),
      show: (row) => <Figure cell={column.cell(row)} />,
    };
  });
}

export const wordsOf = (query: string) => query.toLowerCase().split(/\s+/).filter(Boolean);

const sizeOf = (value: Value) => (Array.isArray(value) ? value.length : Number(value));

/** The unknown goes last either way, and ties keep their order. */
function sorted(rows: number[], column: GridColumn, isDescending: boolean): number[] {
  const sign = isDescending ? -1 : 1;
  const keyed = rows.map((row) => ({ row, key: column.value(row) }));
  keyed.sort(({ key: a }, { key: b }) => {
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    if (typeof a === "string" && typeof b === "string") return a < b ? -sign : a > b ? sign : 0;
    return sign * (sizeOf(a) - sizeOf(b));
  });
  return keyed.map(({ row }) => row);
}

function Head({ column, sort, prefix }: { column: GridColumn; sort: string | null; prefix: string }) {
  const [up, down] = [column.key, `-${column.key}`];
  const order = sort === up ? "ascending" : sort === down ? "descending" : undefined;
  const next = sort === up || (!order && column.isFigure) ? down : up;
  return (
    <th scope="col" class={column.isFigure ? "number" : "text"} aria-sort={order} data-tip={column.meaning}>
      <a href={hrefWith({ [`${prefix}sort`]: next, [`${prefix}page`]: null })}>{column.label}</a>
    </th>
  );
}

function Pager({ page, pages, name, label }: { page: number; pages: number; name: string; label: string }) {
  const step = (to: number, text: string) =>
    to >= 1 && to <= pages && to !== page ? (
      <a href={hrefWith({ [name]: to })}>{text}</a>
    ) : (
      <span>{text}</span>
    );
  return (
    <nav class="pager" aria-label={`Pages of ${label}`}>
      {step(page - 1, "Previous")}
      <b>
        {formatNumber(page)} / {formatNumber(pages)}
      </b>
      {step(page + 1, "Next")}
    </nav>
  );
}

function Row({ row, columns, longest }: { row: number; columns: GridColumn[]; longest: number }) {
  return (
    <tr>
      {columns.map(({ key, isFigure, hasBar, isChange, value, show }) => (
        <td key={key} data-key={key} class={isFigure ? "number" : "text"}>
          {hasBar && <Bar part={Number(value(row)) / longest} isChange={isChange} />}
          {show(row)}
        </td>
      ))}
    </tr>
  );
}

export function Grid({
  label,
  rows,
  columns,
  text,
  ifEmpty,
  prefix = "",
  pageSize = 50,
  controls,
}: GridProps) {
  const query = parameter(`${prefix}q`) ?? "";
  const sort = parameter(`${prefix}sort`);
  const ordered = useMemo(() => {
    const column = columns.find(({ key }) => key === sort?.replace(/^-/, ""));
    return column ? sorted(rows, column, sort !== column.key) : rows;
  }, [rows, sort]);
  const found = useMemo(() => {
    const words = wordsOf(query);
    return words.reduce((left, word) => left.filter((row) => text(row).includes(word)), ordered);
  }, [ordered, query]);
  const longest = useMemo(() => {
    const barred = columns.find(({ hasBar }) => hasBar);
    return barred ? rows.reduce((most, row) => Math.max(most, Math.abs(Number(barred.value(row)))), 0) : 0;
  }, [rows]);

  const pages = Math.ceil(found.length / pageSize);
  const page = Math.max(1, Math.min(pages, Math.floor(Number(parameter(`${prefix}page`))) || 1));
  const hasFilter = rows.length > Math.min(pageSize, 10) || query !== "";
  return (
    <div class="grid">
      {(hasFilter || controls) && (
        <div class="toolbar">
          <input
            type="search"
            aria-label={`Filter ${label}`}
            placeholder="Filter"
            value={query}
            onInput={({ currentTarget }) => {
              replace({ [`${prefix}q`]: currentTarget.value, [`${prefix}page`]: null });
            }}
          />
          <span class="count" role="status">
            {query && `${formatNumber(found.length)} of `}
            {formatNumber(rows.length)} {rows.length === 1 ? "row" : "rows"}
          </span>
          {controls}
        </div>
      )}
      {found.length === 0 ? (
        <Empty>{rows.length === 0 ? ifEmpty : `No row matches “${query}”.`}</Empty>
      ) : (
        <div class="scrolls">
          <table aria-label={label}>
            <thead>
              <tr>
                {columns.map((column) => (
                  <Head key={column.key} column={column} sort={sort} prefix={prefix} />
                ))}
              </tr>
            </thead>
            <tbody>
              {found.slice((page - 1) * pageSize, page * pageSize).map((row) => (
                <Row key={row} row={row} columns={columns} longest={longest} />
              ))}
            </tbody>
          </table>
        </div>
      )}
      {pages > 1 && <Pager page={page} pages={pages} name={`${prefix}page`} label={label} />}
    </div>
  );
}
