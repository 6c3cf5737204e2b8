// The comparison of two inputs: what grew, and because of which include.
import { format } from "../data/format";
import { type Column, type Table, table } from "../data/table";
import { labelOf } from "../data/terms";
import { textColumn } from "../ui/columns";
import { figureColumns, Grid, type GridColumn } from "../ui/grid";
import { PathText } from "../ui/links";
import { Card, Empty, Heading, Notes, type Stat, Stats } from "../ui/parts";

const TOTALS: Partial<Record<string, string>> = {
  bytes: "Opened by the build",
  opened_files: "Files opened",
  depth: "Longest chain",
};

const isForPeople = (column: Column) => column.data.audience !== "programs" && column.isKnown;

function totalStats(totals: Table): Stat[] {
  return totals.rows().map((row) => {
    const key = totals.get("figure").text(row);
    const cell = (name: string) => ({
      ...totals.get(name).cell(row),
      style: key === "bytes" ? ("bytes" as const) : ("count" as const),
    });
    const change = cell("change");
    const below =
      change.value === 0 ? (
        "unchanged"
      ) : change.value === null ? (
        `was ${format(cell("old"))}`
      ) : (
        <b class={Number(change.value) > 0 ? "grew" : "shrank"} data-tip={`It was ${format(cell("old"))}`}>
          {format(change)}
        </b>
      );
    return { key, label: TOTALS[key] ?? labelOf(key), cell: cell("new"), below };
  });
}

/** A file or an include. The column for people holds it as a sentence, and the three before it in parts. */
function placeColumn(changes: Table, column: Column): GridColumn {
  const at = changes.columns.indexOf(column);
  const [from, to, line] = column.data.audience === "people" ? changes.columns.slice(at - 3, at) : [column];
  const show = (row: number) => (
    <span class="include" data-tip={column.text(row)}>
      <PathText path={from.text(row)} line={from === column ? null : (line.value(row) as number | null)} />
      {from !== column && to.value(row) !== null && (
        <>
          <span class="arrow">{column.text(row).includes(" ~> ") ? " ~> " : " → "}</span>
          <PathText path={to.text(row)} />
        </>
      )}
    </span>
  );
  return { ...textColumn(column), show };
}

function columnsOf(changes: Table): GridColumn[] {
  const shown = changes.columns.filter(isForPeople);
  const isPlace = ({ data }: Column) => data.audience === "people" || data.key === "path";
  return [
    ...shown.filter(isPlace).map((column) => placeColumn(changes, column)),
    ...figureColumns(
      changes,
      shown.filter((column) => column.isFigure).map(({ data }) => data.key),
    ),
    ...shown.filter((column) => !column.isFigure && !isPlace(column)).map((column) => textColumn(column)),
  ];
}

function Changes({ name }: { name: string }) {
  const changes = table(`diff_${name}`);
  if (changes.count === 0 && changes.ifEmpty === "") return null;
  const columns = columnsOf(changes);
  const text = (row: number) =>
    columns
      .map(({ value, isFigure }) => (isFigure ? "" : String(value(row))))
      .join(" ")
      .toLowerCase();
  return (
    <Card title={changes.title}>
      <Grid
        label={changes.title.toLowerCase()}
        prefix={`${name}-`}
        pageSize={15}
        rows={changes.rows()}
        columns={columns}
        text={text}
        ifEmpty={changes.ifEmpty}
      />
    </Card>
  );
}

export function DiffView() {
  const list = (key: string) => table("diff").get(key).list<string>(0);
  const [headline, ...rest] = list("heading");
  const names = list("tables").filter((name) => name !== "totals");
  return (
    <>
      <Heading title={headline} above={<span class="badge">comparison</span>} />
      <Notes notes={[...rest, ...list("notes")]} />
      <Stats stats={totalStats(table("diff_totals"))} />
      {names.map((name) => (
        <Changes key={name} name={name} />
      ))}
      {names.every((name) => table(`diff_${name}`).count === 0) && (
        <Empty>No unit, include or cycle is known to differ.</Empty>
      )}
    </>
  );
}
