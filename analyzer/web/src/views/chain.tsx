// A chain of includes, step by step, each with its line.
import { counted } from "../data/format";
import { evidenceOf, fromOf, lineOf, toOf } from "../data/project";
import { FileLink } from "../ui/links";
import { includeHref } from "../ui/route";

const STEPS_AT_EACH_END = 12;

function Step({ include, mark }: { include: number; mark?: string }) {
  const line = lineOf(include);
  return (
    <li class={`${evidenceOf(include)} ${mark ? "marked" : ""}`}>
      <FileLink file={fromOf(include)} />
      <a class="step" href={includeHref(line)}>
        {line.evidence === "inferred"
          ? "probably includes"
          : line.line === null
            ? "includes"
            : `line ${line.line} includes`}
      </a>
      {mark && <span class="badge heat">{mark}</span>}
    </li>
  );
}

interface ChainProps {
  chain: number[];
  /** An include to point out, and what to call it. */
  marked?: [number, string];
}

export function Chain({ chain, marked }: ChainProps) {
  const skipped = chain.length - 2 * STEPS_AT_EACH_END;
  const steps = (part: number[]) =>
    part.map((include) => (
      <Step key={include} include={include} mark={include === marked?.[0] ? marked[1] : undefined} />
    ));
  return (
    <ol class="chain">
      {skipped < 2 ? (
        steps(chain)
      ) : (
        <>
          {steps(chain.slice(0, STEPS_AT_EACH_END))}
          <li class="faint">{counted(skipped, "more step")}</li>
          {steps(chain.slice(-STEPS_AT_EACH_END))}
        </>
      )}
      <li>
        <FileLink file={toOf(chain[chain.length - 1])} />
      </li>
    </ol>
  );
}
