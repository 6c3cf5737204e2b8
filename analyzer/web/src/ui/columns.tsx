// The columns that name a row of a grid.
import { format } from "../data/format";
import { fromOf, includes, lineOf, lowerPaths, pathOf, toOf } from "../data/project";
import type { Column } from "../data/table";
import { labelOf } from "../data/terms";
import type { GridColumn } from "./grid";
import { FileLink, IncludeLink } from "./links";

export const fileColumn = (label: string, fileOf = (row: number) => row): GridColumn => ({
  key: "path",
  label,
  value: (row) => pathOf(fileOf(row)),
  show: (row) => <FileLink file={fileOf(row)} />,
});

/** Includes are numbered by path and line, so their ids sort them. */
export const includeColumn = (label = "Include", includeOf = (row: number) => row): GridColumn => ({
  key: "include",
  label,
  value: includeOf,
  show: (row) => <IncludeLink line={lineOf(includeOf(row))} />,
});

export const textColumn = (column: Column, label = labelOf(column.data.key)): GridColumn => ({
  key: column.data.key,
  label,
  value: (row) => column.value(row),
  show: (row) => <span class="words">{format(column.cell(row))}</span>,
});

export const fileText = (file: number) => lowerPaths()[file];

export const includeText = (include: number) =>
  `${fileText(fromOf(include))}:${includes("line").text(include)} ${fileText(toOf(include))}`;
