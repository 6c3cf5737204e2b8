// Coupling between folders: the matrix, the includes behind one of its cells, and each folder's figures.
import { useEffect, useMemo, useRef } from "preact/hooks";
import { counted } from "../data/format";
import { files, fromOf, pathOf, savedKey, toOf } from "../data/project";
import { type Table, table } from "../data/table";
import { Matrix } from "../draw/matrix";
import { includeColumn, includeText, textColumn } from "../ui/columns";
import { figureColumns, Grid, wordsOf } from "../ui/grid";
import { Card, Choice, Empty, Heading, Notes } from "../ui/parts";
import { parameter } from "../ui/route";

const MOST_IN_MATRIX = 40;

/** Those that the filter of the table below finds, and of too many the most coupled. */
function inMatrix(folders: Table): number[] {
  const crossing = (row: number) =>
    folders.get("includes_in").number(row) + folders.get("includes_out").number(row);
  const words = wordsOf(parameter("q") ?? "");
  return folders
    .rows()
    .filter((row) => words.every((word) => folders.get("path").text(row).toLowerCase().includes(word)))
    .sort((a, b) => crossing(b) - crossing(a))
    .slice(0, MOST_IN_MATRIX);
}

function IncludesGrid({ rows, prefix, ifEmpty }: { rows: number[]; prefix: string; ifEmpty: string }) {
  const columns = [includeColumn(), ...figureColumns(table("includes"), [savedKey(), "units"])];
  return (
    <Grid
      label={`${prefix} includes`}
      prefix={`${prefix}-`}
      pageSize={10}
      rows={rows}
      columns={columns}
      text={includeText}
      ifEmpty={ifEmpty}
    />
  );
}

function Between({ user, used, depth }: { user: string; used: string; depth: number }) {
  const rows = useMemo(() => {
    const folderOf = table("files")
      .rows()
      .map((file) => {
        const parts = pathOf(file).split("/").slice(0, -1);
        return (
          files("shown").value(file) && (parts.slice(0, parts[0] === "" ? depth + 1 : depth).join("/") || ".")
        );
      });
    return table("includes")
      .rows()
      .filter((row) => folderOf[fromOf(row)] === user && folderOf[toOf(row)] === used);
  }, [user, used, depth]);
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    element.current?.scrollIntoView({ block: "nearest" });
  }, [rows]);
  return (
    <div ref={element}>
      <Card title={`${user} → ${used}`}>
        <IncludesGrid rows={rows} prefix="between" ifEmpty="No include leads from the one to the other." />
      </Card>
    </div>
  );
}

export function FoldersView() {
  const depths = table("depths");
  const depthAt = (row: number) => depths.get("depth").number(row);
  const usual = depths.rows().find((row) => depths.get("usual").value(row)) ?? 0;
  const chosen = depths.rows().find((row) => String(depthAt(row)) === parameter("depth")) ?? usual;
  const depth = depthAt(chosen);
  const [folders, uses, closing] = ["levels", "uses", "closing"].map((name) => table(`${name}_${depth}`));
  const options = depths
    .rows()
    .map((row): [string, string] => [row === usual ? "" : String(depthAt(row)), `Depth ${depthAt(row)}`]);
  const shown = inMatrix(folders);
  const [user, used] = [parameter("user"), parameter("used")];
  const part =
    shown.length < folders.count
      ? ` These are the ${shown.length} most coupled of ${counted(folders.count, "folder")}; the filter below picks others.`
      : "";
  return (
    <>
      <Heading title="Folders">Which folder includes which, from the top level down.</Heading>
      <Notes notes={depths.get("notes").list<string>(chosen)} />
      <Card
        title="Dependency matrix"
        hint={`Without cycles, every mark would lie above the diagonal. Click one for its includes.${part}`}
        actions={
          options.length > 1 && (
            <Choice
              label="Depth"
              name="depth"
              options={options}
              resets={["user", "used", "page", "closing-page"]}
            />
          )
        }
      >
        {folders.count < 2 ? (
          <Empty>
            A matrix needs two folders, and the project's files{" "}
            {folders.count === 0 ? "are all filtered out" : "lie in one"}.
          </Empty>
        ) : (
          <Matrix folders={folders} uses={uses} chosen={shown} />
        )}
      </Card>
      {user !== null && used !== null && <Between user={user} used={used} depth={depth} />}
      <Card
        title="Includes that close cycles between folders"
        hint={closing.count > 0 && "Without these, no cycle between folders is left."}
      >
        <IncludesGrid
          rows={closing.get("id").data.values as number[]}
          prefix="closing"
          ifEmpty={closing.ifEmpty}
        />
      </Card>
      <Card title="Each folder">
        <Grid
          label="folders"
          pageSize={25}
          rows={folders.rows()}
          columns={[
            textColumn(folders.get("path"), "Folder"),
            ...figureColumns(folders, ["files", "level", "includes_in", "includes_out", "instability"]),
          ]}
          text={(row) => folders.get("path").text(row).toLowerCase()}
          ifEmpty={folders.ifEmpty}
        />
      </Card>
    </>
  );
}
