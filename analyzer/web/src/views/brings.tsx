// What goes when a header goes, shown in one unit.
import { useMemo } from "preact/hooks";
import { nameOf, pathOf } from "../data/project";
import { Flame, heaviestFrame } from "../draw/flame";
import { Card } from "../ui/parts";
import { fileHref } from "../ui/route";

export function Brings({ file, includer }: { file: number; includer?: number }) {
  const found = useMemo(() => heaviestFrame(file, includer), [file, includer]);
  if (!found) return null;
  return (
    <Card
      title={`What only ${nameOf(file)} brings`}
      hint={
        <>
          In the unit <a href={fileHref(found.source)}>{pathOf(found.source)}</a>. Click a bar to zoom.
        </>
      }
    >
      <Flame root={found.frame} />
    </Card>
  );
}
