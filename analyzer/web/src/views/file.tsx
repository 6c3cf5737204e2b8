// One file: its figures, why it is there, what cutting it saves, and what lies around it.
import { useMemo } from "preact/hooks";
import { counted, format, formatCost, shellWord } from "../data/format";
import {
  chainOf,
  files,
  findFile,
  fromOf,
  hasSizes,
  includersOf,
  includes,
  includesOf,
  kindOf,
  largestFirst,
  lineOf,
  mapsOf,
  nameOf,
  pathOf,
  savedKey,
  toOf,
  units,
  unitsOf,
} from "../data/project";
import { Certainty, table } from "../data/table";
import { Flame } from "../draw/flame";
import { NeighbourhoodDiagram } from "../draw/neighbourhood";
import { includeText } from "../ui/columns";
import { figureColumns, Grid, type GridColumn } from "../ui/grid";
import { FileLink } from "../ui/links";
import { Card, Choice, Command, Empty, Heading, Notes, Stats, statsOf } from "../ui/parts";
import { includeHref, parameter } from "../ui/route";
import { Brings } from "./brings";
import { Chain } from "./chain";
import { cycleHref } from "./cycles";
import { mapHref } from "./maps";
import { Missing } from "./missing";

const WAYS_SHOWN = 3;
const FILE_KEYS = [
  "bytes",
  "units",
  "fan_in",
  "fan_out",
  "ancestors",
  "descendants",
  "depth",
  "hub_score",
  "seconds",
];
const UNIT_KEYS = ["bytes", "tokens", "headers", "direct", "depth", "ccd", "nccd", "seconds"];

function Badges({ file }: { file: number }) {
  const cycle = cycleHref(file);
  return (
    <>
      <span class="badge">{kindOf(file)}</span>
      {files("generated").value(file) && <span class="badge">generated</span>}
      {cycle && (
        <a class="badge heat" href={cycle}>
          in a cycle
        </a>
      )}
      {mapsOf(file).map((map) => (
        <a key={map} class="badge link" href={mapHref(map)}>
          {table("maps").get("shows_includers").value(map) ? "map of its includers" : "its map"}
        </a>
      ))}
    </>
  );
}

function Why({ file }: { file: number }) {
  const ways = largestFirst(includersOf(file), "way_units")
    .slice(0, WAYS_SHOWN)
    .flatMap((include) => {
      const chain = chainOf(include);
      return chain ? [{ include, chain }] : [];
    });
  return (
    <Card
      title="Why it is there"
      hint="The includes that are most often the shortest way to it, each with one unit's chain."
    >
      {ways.length === 0 && <Empty>No unit of this input reaches it through an include.</Empty>}
      <div class="ways">
        {ways.map(({ include, chain }) => (
          <div key={include}>
            <h3>
              {counted(includes("way_units").cell(include), "unit")} through {nameOf(fromOf(include))}
            </h3>
            <Chain chain={chain} />
          </div>
        ))}
      </div>
      <Command text={`why INPUT --to ${shellWord(pathOf(file))}`}>All chains:</Command>
    </Card>
  );
}

function Savings({ file }: { file: number }) {
  const cell = (key: string) => files(key).cell(file);
  const more = [
    hasSizes() && counted(cell("saved_files"), "file"),
    cell("saved_tokens").value !== null && counted(cell("saved_tokens"), "token"),
  ].filter(Boolean);
  return (
    <Card title="What cutting it saves" hint="Without every include of it, summed over units.">
      <p class="headline">
        <b>{formatCost(cell(savedKey()))}</b> {format(cell("share"))} of the build
      </p>
      {more.length > 0 && <p>That is {more.join(" and ")}, with all that only it brings.</p>}
      <p>
        A change to it rebuilds {counted(cell("units"), "unit")}, <b>{format(cell("rebuild_share"))}</b> of
        the build.
      </p>
      <Command text={`heavy INPUT --remove ${shellWord(pathOf(file))}`}>
        The fewest cuts that take it out:
      </Command>
    </Card>
  );
}

function Unit({ file, builds }: { file: number; builds: number[] }) {
  const unit = builds.at(Number(parameter("unit"))) ?? builds[0];
  const root = units("flame").value(unit) as number | null;
  const options = builds.map((build, index): [string, string] => [
    index ? String(index) : "",
    units("target").text(build) || `Build ${index + 1}`,
  ]);
  return (
    <>
      {builds.length > 1 && <Choice label="Target" name="unit" options={options} resets={["frame"]} />}
      <Stats stats={statsOf(table("units"), unit, UNIT_KEYS)} />
      <Card
        title={`Where its ${hasSizes() ? "bytes" : "files"} come from`}
        hint="Each file hangs under the nearest one that all routes to it pass, so a bar is as wide as what would go with it. Click a bar to zoom."
      >
        {root === null ? (
          <>
            <Empty>To stay small, this report holds flame graphs for the heaviest units only.</Empty>
            <Command text={`export INPUT --only ${shellWord(pathOf(file))} -o unit.html`}>
              A page with this one:
            </Command>
          </>
        ) : (
          <Flame root={root} />
        )}
      </Card>
    </>
  );
}

function Neighbours({ file, isIncluders }: { file: number; isIncluders: boolean }) {
  const rows = useMemo(
    () => largestFirst((isIncluders ? includersOf : includesOf)(file), savedKey()),
    [file],
  );
  const farEnd = isIncluders ? fromOf : toOf;
  const columns: GridColumn[] = [
    {
      key: "path",
      label: "File",
      value: (row) => pathOf(farEnd(row)),
      show: (row) => <FileLink file={farEnd(row)} />,
    },
    {
      key: "line",
      label: "Include",
      isFigure: true,
      value: (row) => lineOf(row).line,
      show: (row) => (
        <a href={includeHref(lineOf(row))}>
          {lineOf(row).line === null ? lineOf(row).evidence : `line ${includes("line").text(row)}`}
        </a>
      ),
    },
    ...figureColumns(table("includes"), [savedKey(), "units"]).map((column) => ({
      ...column,
      hasBar: false,
    })),
  ];
  const isSure = files("fan_out").cell(file).certainty === Certainty.Exact;
  const none = kindOf(file) === "external" ? "The input shows no include in it" : "It includes no file";
  const title = isIncluders ? "Included by" : "Includes";
  return (
    <Card title={title}>
      <Grid
        label={title.toLowerCase()}
        prefix={isIncluders ? "in-" : "out-"}
        pageSize={10}
        rows={rows}
        columns={columns}
        text={includeText}
        ifEmpty={isSure ? `${none}.` : `${none}, as far as this input tells.`}
      />
    </Card>
  );
}

export function FileView() {
  const file = findFile(parameter("path"));
  if (file === undefined) return <Missing what="file" name={parameter("path")} />;
  const builds = unitsOf(file);
  const isVague = files("may_be_duplicate").value(file) === true;
  const isIncluded = includersOf(file).length > 0;
  return (
    <>
      <Heading title={nameOf(file)} above={<Badges file={file} />}>
        {pathOf(file) !== nameOf(file) && pathOf(file)}
      </Heading>
      {isVague && (
        <Notes
          notes={[
            "Its map gives this box no name, and it may be the same file as a box of another map, so it has no figures of its own.",
          ]}
        />
      )}
      {builds.length > 0 ? (
        <Unit file={file} builds={builds} />
      ) : (
        !isVague && <Stats stats={statsOf(table("files"), file, FILE_KEYS)} />
      )}
      {isIncluded && (
        <div class={isVague ? "" : "columns wide-narrow"}>
          <Why file={file} />
          {!isVague && <Savings file={file} />}
        </div>
      )}
      {builds.length === 0 && <Brings file={file} />}
      <Card
        title="Neighbourhood"
        hint="Includers are on the left, includes on the right. Click a box to open or close it."
      >
        <NeighbourhoodDiagram file={file} />
      </Card>
      <div class={isIncluded ? "columns" : ""}>
        {isIncluded && <Neighbours file={file} isIncluders />}
        <Neighbours file={file} isIncluders={false} />
      </div>
    </>
  );
}
