// The best cuts in order, each priced after those before it.
import { type Evidence, findFile, type Line } from "./project";
import { once, table } from "./table";

export const plan = (key: string) => table("plan").get(key);

export const plannedLines = once(() =>
  table("plan")
    .rows()
    .map((row): Line => ({
      from: findFile(plan("from").text(row)) ?? 0,
      to: findFile(plan("to").text(row)) ?? 0,
      line: plan("line").value(row) as number | null,
      evidence: plan("evidence").text(row) as Evidence,
    })),
);
