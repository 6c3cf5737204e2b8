// One #include line: what cutting it saves, why the build meets it, and what comes with it.
import { counted, format, formatCost, shellWord } from "../data/format";
import { plan, plannedLines } from "../data/plan";
import {
  about,
  chainOf,
  describeEvidence,
  evidenceOf,
  files,
  findFile,
  fromOf,
  holdOf,
  includersOf,
  includes,
  includesOf,
  largestFirst,
  lineOf,
  nameOf,
  pathOf,
  savedKey,
  toOf,
} from "../data/project";
import { table } from "../data/table";
import { NeighbourhoodDiagram } from "../draw/neighbourhood";
import { Arrow, FileLink, IncludeLink } from "../ui/links";
import { Card, Command, Empty, Heading, Notes, Stats, statsOf } from "../ui/parts";
import { fileHref, href, parameter } from "../ui/route";
import { Brings } from "./brings";
import { Chain } from "./chain";
import { Missing } from "./missing";

const OTHERS_SHOWN = 5;

function findInclude(): number | undefined {
  const [from, to] = ["from", "to"].map((key) => findFile(parameter(key)));
  const candidates = from === undefined ? [] : includesOf(from).filter((include) => toOf(include) === to);
  return (
    candidates.find((include) => includes("line").text(include) === parameter("line")) ?? candidates.at(0)
  );
}

function Why({ include }: { include: number }) {
  const chain = chainOf(include);
  const ways = includes("way_units").cell(include);
  const name = nameOf(toOf(include));
  const hint =
    ways.value !== 0 &&
    `It is the shortest way to ${name} in ${counted(ways, "unit")}${chain ? ", such as this one" : ""}.`;
  return (
    <Card title="Why it is there" hint={hint}>
      {chain ? (
        <Chain chain={chain} marked={[include, "this include"]} />
      ) : (
        <Empty>
          {ways.value === 0
            ? `Every unit that takes it has another way to ${name} that is no longer.`
            : "The report holds the chains of the heavier includes only."}{" "}
          See <a href={fileHref(fromOf(include))}>why {nameOf(fromOf(include))} is there</a>.
        </Empty>
      )}
      <Command text={`why INPUT --to ${shellWord(pathOf(fromOf(include)))}`}>
        All chains to this line:
      </Command>
    </Card>
  );
}

/** The overview gives another figure for a later cut of its plan, and this says why. */
function InPlan({ include }: { include: number }) {
  const { from, to, line } = lineOf(include);
  const row = plannedLines().findIndex((cut) => cut.from === from && cut.to === to && cut.line === line);
  if (row < 1 || plan(savedKey()).value(row) === includes(savedKey()).value(include)) return null;
  return (
    <p>
      That is on its own. After the {row === 1 ? "cut" : `${row} cuts`} above it in the{" "}
      <a href={href("")}>overview</a>, it saves <b>{formatCost(plan(savedKey()).cell(row))}</b>.
    </p>
  );
}

function Verdict({ include }: { include: number }) {
  const to = toOf(include);
  const lighter = includes("saving_units").cell(include);
  const others = largestFirst(includersOf(to), "way_units").filter((other) => other !== include);
  return (
    <Card title="If you cut it">
      <p class="headline">
        <b>{formatCost(includes(savedKey()).cell(include))}</b> less to open,{" "}
        {format(includes("share").cell(include))} of the build
      </p>
      <InPlan include={include} />
      <p>
        {lighter.value === 0 ? (
          <>No unit opens less: each that takes it also reaches {nameOf(to)} by another route.</>
        ) : (
          <>
            Of the {counted(includes("units").cell(include), "unit")} that{" "}
            {includes("units").value(include) === 1 ? "takes" : "take"} it, <b>{format(lighter)}</b> would no
            longer open {nameOf(to)}, nor what only it brings.
          </>
        )}{" "}
        {others.length > 0 && (
          <>
            Cutting the {counted(others.length, "other include")} of it as well would save{" "}
            <b>{formatCost(files(savedKey()).cell(to))}</b> in all.
          </>
        )}
      </p>
      <ul class="lines">
        {others.slice(0, OTHERS_SHOWN).map((other) => (
          <li key={other}>
            <IncludeLink line={lineOf(other)} />
          </li>
        ))}
        {others.length > OTHERS_SHOWN && (
          <li>
            <a href={fileHref(to)}>All includers of {nameOf(to)}</a>
          </li>
        )}
      </ul>
      {about("kind").text(0) === "database" && !holdOf(include) && (
        <Command text="verify INPUT">Whether the code can do without the heaviest lines:</Command>
      )}
    </Card>
  );
}

export function IncludeView() {
  const include = findInclude();
  if (include === undefined)
    return <Missing what="include" name={`${parameter("from") ?? ""} → ${parameter("to") ?? ""}`} />;
  const line = lineOf(include);
  const { from, to } = line;
  const notes = [evidenceOf(include) !== "stated" && `${describeEvidence(include)}.`, holdOf(include)];
  return (
    <>
      <Heading
        title={`${nameOf(from)}${line.line === null ? "" : `:${line.line}`} ${line.evidence === "inferred" ? "~>" : "→"} ${nameOf(to)}`}
        above={<span class="badge">include</span>}
      >
        <FileLink file={from} />
        <Arrow line={line} />
        <FileLink file={to} />
      </Heading>
      <Notes notes={notes.filter((note) => typeof note === "string")} />
      <Stats
        stats={statsOf(table("includes"), include, [
          "saved_bytes",
          "saved_tokens",
          "saved_files",
          "units",
          "saving_units",
        ])}
      />
      <div class="columns">
        <Why include={include} />
        <Verdict include={include} />
      </div>
      {includes("saving_units").value(include) !== 0 && <Brings file={to} includer={from} />}
      <Card
        title={`Around ${nameOf(to)}`}
        hint="Includers are on the left, includes on the right. Click a box to open or close it."
      >
        <NeighbourhoodDiagram file={to} />
      </Card>
    </>
  );
}
