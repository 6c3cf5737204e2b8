// Files that include each other, and where to cut.
import { counted, format } from "../data/format";
import { nameOf, totals } from "../data/project";
import { table } from "../data/table";
import { fileColumn, fileText, includeColumn } from "../ui/columns";
import { figureColumns, Grid, type GridColumn } from "../ui/grid";
import { Card, Heading } from "../ui/parts";
import { href, hrefWith, parameter } from "../ui/route";
import { Chain } from "./chain";

const NAMES_SHOWN = 3;

const cycles = (key: string) => table("cycles").get(key);
const filesOf = (cycle: number) => cycles("files").list<number>(cycle);

export function cycleHref(file: number): string | undefined {
  const cycle = table("cycles")
    .rows()
    .find((row) => filesOf(row).includes(file));
  return cycle === undefined ? undefined : href("cycles", { cycle: cycle + 1 });
}

function Detail({ cycle }: { cycle: number }) {
  const left = cycles("files_left").cell(cycle);
  return (
    <div class="columns">
      <Card
        title={`Cycle ${cycle + 1}: a way round`}
        hint={
          left.value === 0
            ? "One cut breaks it."
            : `The best single cut leaves ${counted(left, "file")} in a cycle.`
        }
      >
        <Chain
          chain={cycles("loop").list<number>(cycle)}
          marked={[cycles("cut").number(cycle), "cut here"]}
        />
      </Card>
      <Card title={`Its ${counted(cycles("size").cell(cycle), "file")}`}>
        <Grid
          label="files of the cycle"
          prefix="files-"
          pageSize={8}
          rows={filesOf(cycle)}
          columns={[fileColumn("File"), ...figureColumns(table("files"), ["units", "fan_in"])]}
          text={fileText}
          ifEmpty=""
        />
      </Card>
    </div>
  );
}

export function CyclesView() {
  const all = table("cycles");
  const chosen = Math.max(0, all.rows().indexOf(Number(parameter("cycle")) - 1));
  const names: GridColumn = {
    key: "cycle",
    label: "Cycle",
    value: (cycle) => cycle,
    show: (cycle) => (
      <a
        class="words"
        href={hrefWith({ cycle: cycle + 1, "files-page": null, "files-q": null })}
        aria-current={cycle === chosen}
        onClick={() => {
          scrollTo(0, 0);
        }}
      >
        {cycle + 1}. {filesOf(cycle).slice(0, NAMES_SHOWN).map(nameOf).join(", ")}
        {filesOf(cycle).length > NAMES_SHOWN && ", …"}
      </a>
    ),
  };
  const columns = [
    names,
    includeColumn("Include to cut", (cycle) => cycles("cut").number(cycle)),
    ...figureColumns(all, ["size", "files_left"]).map((column) =>
      column.key === "size" ? { ...column, label: "Files", meaning: undefined } : column,
    ),
  ];
  return (
    <>
      <Heading title="Cycles">
        Sets of files that all reach each other
        {all.count > 0 && `: ${format(totals("cycles"))} in the project, the largest first`}.
      </Heading>
      {all.count > 0 && <Detail cycle={chosen} />}
      <div class="card">
        <Grid
          label="cycles"
          rows={all.rows()}
          columns={columns}
          text={(cycle) => filesOf(cycle).map(fileText).join(" ")}
          ifEmpty={all.ifEmpty}
        />
      </div>
    </>
  );
}
