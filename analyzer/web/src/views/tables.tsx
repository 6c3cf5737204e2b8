// The tables of units, headers and heavy includes.
import { hasSizes, ranking, units, unitsOf } from "../data/project";
import { table } from "../data/table";
import { fileColumn, fileText, includeColumn, includeText } from "../ui/columns";
import { figureColumns, Grid } from "../ui/grid";
import { FileLink } from "../ui/links";
import { Choice, Heading } from "../ui/parts";
import { fileHref, parameter } from "../ui/route";

const sourceOf = (unit: number) => units("file").number(unit);

/** A source that is built more than once is told apart by its target. */
function UnitLink({ unit }: { unit: number }) {
  const file = sourceOf(unit);
  const builds = unitsOf(file);
  return (
    <>
      <FileLink file={file} href={fileHref(file, { unit: builds.indexOf(unit) || null })} />
      {builds.length > 1 && <small class="target">{units("target").text(unit)}</small>}
    </>
  );
}

export function UnitsView() {
  const all = table("units");
  const figures = figureColumns(all, [
    "bytes",
    "headers",
    "direct",
    "depth",
    "tokens",
    "ccd",
    "nccd",
    "seconds",
  ]);
  return (
    <>
      <Heading title="Units">What each translation unit opens, the costliest first.</Heading>
      <div class="card">
        <Grid
          label="units"
          rows={all.rows()}
          columns={[
            { ...fileColumn("Unit", sourceOf), show: (unit) => <UnitLink unit={unit} /> },
            ...figures,
          ]}
          text={(unit) => fileText(sourceOf(unit))}
          ifEmpty={all.ifEmpty}
        />
      </div>
    </>
  );
}

export function HeadersView() {
  const keys = [
    "hub_score",
    "fan_in",
    "fan_out",
    "ancestors",
    "descendants",
    "depth",
    "units",
    "bytes",
    "rebuild_share",
    "seconds",
  ];
  return (
    <>
      <Heading title="Headers">Hubs first: the headers that many files reach, and that reach many.</Heading>
      <div class="card">
        <Grid
          label="headers"
          rows={ranking(parameter("show") === "all" ? "all_headers" : "headers")}
          columns={[fileColumn("Header"), ...figureColumns(table("files"), keys)]}
          text={fileText}
          ifEmpty="The input has no such header, or the report's filters leave none."
          controls={
            <Choice
              label="Headers"
              name="show"
              options={[
                ["", "Project"],
                ["all", "With external"],
              ]}
              resets={["page"]}
            />
          }
        />
      </div>
    </>
  );
}

export function HeavyView() {
  const savings = [
    ...(hasSizes() ? ["saved_bytes", "share", "saved_tokens", "saved_files"] : ["saved_files", "share"]),
    "units",
  ];
  const shared = {
    ifEmpty: table("plan").ifEmpty,
    controls: (
      <Choice
        label="Price"
        name="by"
        options={[
          ["", "By include"],
          ["header", "By header"],
        ]}
        resets={["page", "sort"]}
      />
    ),
  };
  const isByHeader = parameter("by") === "header";
  return (
    <>
      <Heading title="Heavy includes">
        What the build stops opening without{" "}
        {isByHeader ? "every include of a header" : "a line that you can edit"}. Each is priced alone, so the
        savings do not add up.
      </Heading>
      <div class="card">
        {isByHeader ? (
          <Grid
            {...shared}
            label="heavy headers"
            rows={ranking("heavy_headers")}
            text={fileText}
            columns={[fileColumn("Header"), ...figureColumns(table("files"), savings)]}
          />
        ) : (
          <Grid
            {...shared}
            label="heavy includes"
            rows={ranking("heavy")}
            text={includeText}
            columns={[includeColumn(), ...figureColumns(table("includes"), savings)]}
          />
        )}
      </div>
    </>
  );
}
