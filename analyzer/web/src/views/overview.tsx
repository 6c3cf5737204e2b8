// The first screen: totals, what to cut, where the cost lies, and what couples most.
import type { ComponentChildren } from "preact";
import { counted, format, formatCost } from "../data/format";
import { plan, plannedLines } from "../data/plan";
import { about, files, hasSizes, nameOf, pathOf, ranking, savedKey, totals, units } from "../data/project";
import { type Cell, table } from "../data/table";
import { Treemap } from "../draw/treemap";
import { textColumn } from "../ui/columns";
import { Grid } from "../ui/grid";
import { Arrow, FileLink } from "../ui/links";
import { Bar, Card, Choice, Empty, Figure, Heading, Notes, type Stat, Stats } from "../ui/parts";
import { href, includeHref, parameter } from "../ui/route";

const LEADERS = 6;

function totalStats(): Stat[] {
  const stat = (key: string, label: string, below?: ComponentChildren): Stat => ({
    key,
    label,
    below,
    cell: totals(key),
  });
  const inferred = totals("inferred_includes");
  const stats = [
    stat("units", "Units", `open ${counted(totals("opened_files"), "file")}`),
    stat(
      "bytes",
      "Opened by the build",
      totals("tokens").value !== null && counted(totals("tokens"), "token"),
    ),
    stat("seconds", "Compile time"),
    stat("files", "Files", `${format(totals("external_files"))} external`),
    stat("includes", "Includes", inferred.value !== 0 && `${format(inferred)} inferred`),
    stat("depth", "Longest chain", `NCCD ${format(totals("nccd"))}`),
    stat(
      "cycles",
      "Cycles",
      totals("cycles").value !== 0 && (
        <a href={href("cycles")}>{totals("cycles").value === null ? "Why unknown?" : "See where to cut"}</a>
      ),
    ),
  ];
  return stats.filter(({ key, cell }) => cell.value !== null || key === "cycles");
}

function Cut({ row }: { row: number }) {
  const line = plannedLines()[row];
  const { from, to } = line;
  const longest = Math.max(
    ...table("plan")
      .rows()
      .map((other) => plan("share").number(other)),
  );
  return (
    <li>
      <a href={includeHref(line)}>
        <span class="what">
          {nameOf(from)}
          {line.line !== null && <span class="line">:{line.line}</span>}
          <Arrow line={line} />
          {nameOf(to)}
        </span>
        <b class="saves">{formatCost(plan(savedKey()).cell(row))}</b>
        <small class="where">
          {counted(plan("saving_units").cell(row), "unit")} · {pathOf(from)}
        </small>
        <small class="share">{format(plan("share").cell(row))}</small>
        <Bar part={plan("share").number(row) / longest} />
      </a>
    </li>
  );
}

function Cuts() {
  const cuts = table("plan");
  const total = (key: string) => table("plan_total").get(key).cell(0);
  return (
    <Card
      title="Best includes to cut"
      hint="Each is priced after those above it."
      actions={
        <a class="more" href={href("heavy")}>
          All heavy includes
        </a>
      }
    >
      {cuts.count === 0 ? (
        <Empty>{cuts.ifEmpty}</Empty>
      ) : (
        <>
          <ol class="cuts">
            {cuts.rows().map((row) => (
              <Cut key={row} row={row} />
            ))}
          </ol>
          <p class="sum">
            Together they save <b>{formatCost(total(savedKey()))}</b>, <b>{format(total("share"))}</b> of the
            build, if the code can do without them.
          </p>
        </>
      )}
    </Card>
  );
}

function Leaders({
  rows,
  ifEmpty,
}: {
  rows: { file: number; cell: Cell; detail: string }[];
  ifEmpty: string;
}) {
  if (rows.length === 0) return <Empty>{ifEmpty}</Empty>;
  return (
    <ol class="leaders">
      {rows.map(({ file, cell, detail }, rank) => (
        <li key={rank}>
          <FileLink file={file} />
          <small>{detail}</small>
          <Bar part={Number(cell.value) / Number(rows[0].cell.value)} />
          <Figure cell={cell} />
        </li>
      ))}
    </ol>
  );
}

function Hubs() {
  const rows = ranking("headers")
    .slice(0, LEADERS)
    .map((file) => ({
      file,
      cell: files("hub_score").cell(file),
      detail: `${format(files("ancestors").cell(file))} × ${format(files("descendants").cell(file))}`,
    }));
  return (
    <Card
      title="Hubs"
      hint="Files that reach a header × files that it reaches."
      actions={
        <a class="more" href={href("headers")}>
          All headers
        </a>
      }
    >
      <Leaders rows={rows} ifEmpty="The project has no header of its own to show." />
    </Card>
  );
}

function HeaviestUnits() {
  const rows = table("units")
    .rows()
    .slice(0, LEADERS)
    .map((unit) => ({
      file: units("file").number(unit),
      cell: units(hasSizes() ? "bytes" : "headers").cell(unit),
      detail: hasSizes()
        ? counted(units("headers").cell(unit), "header")
        : `depth ${format(units("depth").cell(unit))}`,
    }));
  return (
    <Card
      title="Heaviest units"
      hint={`By the ${hasSizes() ? "bytes" : "headers"} that each opens.`}
      actions={
        <a class="more" href={href("units")}>
          All units
        </a>
      }
    >
      <Leaders rows={rows} ifEmpty={table("units").ifEmpty} />
    </Card>
  );
}

function Costs() {
  const measure = parameter("by") === "unit" ? "compiled" : "read";
  const hint =
    measure === "compiled"
      ? "Each source, with all that it opens."
      : `Each file${hasSizes() ? "'s size" : ""}, once for each unit that opens it.`;
  return (
    <Card
      title="Where the cost lies"
      hint={`${hint} Click a folder to zoom.`}
      actions={
        <Choice
          label="Cost"
          name="by"
          options={[
            ["", "By file"],
            ["unit", "By unit"],
          ]}
          resets={["folder"]}
        />
      }
    >
      <Treemap measure={measure} height={400} />
    </Card>
  );
}

function Diagnostics() {
  const found = table("diagnostics");
  const columns = ["file", "place", "cause", "remedy"].map((key) => found.get(key));
  return (
    <Card title="Messages about the input">
      <Grid
        label="messages"
        prefix="messages-"
        pageSize={10}
        rows={found.rows()}
        columns={columns.map((column) => textColumn(column))}
        text={(row) =>
          columns
            .map((column) => column.text(row))
            .join(" ")
            .toLowerCase()
        }
        ifEmpty=""
      />
    </Card>
  );
}

export function Overview() {
  const found = table("diagnostics");
  const isIncomplete = found.get("incomplete").data.values.includes(true);
  return (
    <>
      <Heading title="Include report">
        {[about("description").text(0), ...about("labels").list<string>(0)].join(" · ")}
        {about("maps").number(0) > 0 && (
          <>
            {" "}
            · <a href={href("maps")}>See the maps with their arrows</a>
          </>
        )}
      </Heading>
      {isIncomplete && (
        <p class="notice warning">
          <b>This report is incomplete.</b> The messages at the end of this page say what could not be read.
        </p>
      )}
      <Notes notes={about("notes").list<string>(0)} />
      <Stats stats={totalStats()} />
      <div class="columns narrow-wide">
        <Cuts />
        <Costs />
      </div>
      <div class="columns">
        <Hubs />
        <HeaviestUnits />
      </div>
      {found.count > 0 && <Diagnostics />}
    </>
  );
}
