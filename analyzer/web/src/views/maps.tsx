// Doxygen's maps: the list of them, and each with the includes between its boxes.
import { useMemo } from "preact/hooks";
import { counted } from "../data/format";
import { evidenceOf, findFile, includes, mapsOf, nameOf, pathOf } from "../data/project";
import { table } from "../data/table";
import { Diagram } from "../draw/diagram";
import { drawMap, includesIn } from "../draw/map";
import { fileColumn, fileText, includeColumn, includeText } from "../ui/columns";
import { figureColumns, Grid, type GridColumn } from "../ui/grid";
import { FileLink } from "../ui/links";
import { Card, Choice, Heading, Measured } from "../ui/parts";
import { href, parameter } from "../ui/route";
import { Missing } from "./missing";

const maps = (key: string) => table("maps").get(key);
const rootOf = (map: number) => maps("root").number(map);
const subjectOf = (map: number) =>
  maps("shows_includers").value(map) ? "What includes it" : "What it includes";

export const mapHref = (map: number) =>
  href("map", { path: pathOf(rootOf(map)), n: mapsOf(rootOf(map)).indexOf(map) || null });

export function MapsView() {
  const all = table("maps");
  const rows = useMemo(
    () => [...all.rows()].sort((a, b) => maps("size").number(b) - maps("size").number(a)),
    [],
  );
  const columns: GridColumn[] = [
    { ...fileColumn("Map", rootOf), show: (map) => <FileLink file={rootOf(map)} href={mapHref(map)} /> },
    { key: "shows", label: "Shows", value: subjectOf, show: subjectOf },
    ...figureColumns(all, ["size"]).map((column) => ({ ...column, label: "Boxes" })),
  ];
  return (
    <>
      <Heading title="Maps">Doxygen's include graphs, with the arrows that their maps leave out.</Heading>
      <div class="card">
        <Grid
          label="maps"
          rows={rows}
          columns={columns}
          text={(map) => fileText(rootOf(map))}
          ifEmpty="Maps come from Doxygen's output, and this input has none."
        />
      </div>
    </>
  );
}

function Picture({ map, room, isExact }: { map: number; room: number; isExact: boolean }) {
  const drawing = useMemo(() => drawMap(map, isExact ? undefined : room), [map, room, isExact]);
  return <Diagram drawing={drawing} room={room} label={`The map of ${nameOf(rootOf(map))}`} hasFullLegend />;
}

function Arrows({ rows }: { rows: number[] }) {
  const evidence: GridColumn = { key: "evidence", label: "Evidence", value: evidenceOf, show: evidenceOf };
  return (
    <Card title="Its arrows" hint="The least certain first.">
      <Grid
        label="arrows"
        pageSize={15}
        rows={rows}
        columns={[
          includeColumn(),
          evidence,
          ...figureColumns(table("includes"), ["confidence", "saved_files"]),
        ]}
        text={(row) => `${includeText(row)} ${evidenceOf(row)}`}
        ifEmpty="No include joins the boxes of this map."
      />
    </Card>
  );
}

function OneMap({ map }: { map: number }) {
  const arrows = useMemo(
    () => includesIn(map).sort((a, b) => includes("confidence").number(a) - includes("confidence").number(b)),
    [map],
  );
  const isExact = parameter("layout") === "exact";
  const hint = isExact ? "Each box is where Doxygen put it." : "Doxygen's rows and order, without the gaps.";
  return (
    <>
      <Heading title={nameOf(rootOf(map))} above={<span class="badge">map</span>}>
        <FileLink file={rootOf(map)} /> · {counted(maps("size").cell(map), "file")} ·{" "}
        {counted(arrows.length, "arrow")}
      </Heading>
      <Card
        title={subjectOf(map)}
        hint={`${hint} Point at a box for its arrows, or at an arrow for its confidence.`}
        actions={
          <Choice
            label="Layout"
            name="layout"
            options={[
              ["", "Closed up"],
              ["exact", "As Doxygen drew it"],
            ]}
          />
        }
      >
        <Measured>{(room) => <Picture key={isExact} map={map} room={room} isExact={isExact} />}</Measured>
      </Card>
      <Arrows rows={arrows} />
    </>
  );
}

export function MapView() {
  const file = findFile(parameter("path"));
  const map = file === undefined ? undefined : mapsOf(file).at(Number(parameter("n")));
  return map === undefined ? <Missing what="map of" name={parameter("path")} /> : <OneMap map={map} />;
}
