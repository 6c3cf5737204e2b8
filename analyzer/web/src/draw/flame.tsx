// A unit's dominator tree as a flame graph, from the top down. A click widens a bar to the whole width.
import { counted, format } from "../data/format";
import { hasSizes, kindOf, nameOf, pathOf } from "../data/project";
import { table } from "../data/table";
import { FileLink } from "../ui/links";
import { Measured } from "../ui/parts";
import { hrefWith, parameter } from "../ui/route";
import { inPixels } from "./pixels";

const ROW_HEIGHT = 26;
const MOST_ROWS = 24;

interface Placed {
  frame: number;
  level: number;
  left: number;
  width: number;
}

const frames = (key: string) => table("frames").get(key);
const depthOf = (frame: number) => frames("depth").number(frame);
const fileOf = (frame: number) => frames("file").value(frame) as number | null;
const costOf = (frame: number) => frames(hasSizes() ? "bytes" : "files").cell(frame);

/** Frames come depth first, so a subtree is a run of rows. */
function endOf(frame: number): number {
  let end = frame + 1;
  while (end < table("frames").count && depthOf(end) > depthOf(frame)) ++end;
  return end;
}

function parentOf(frame: number): number {
  let parent = frame - 1;
  while (depthOf(parent) >= depthOf(frame)) --parent;
  return parent;
}

/** The frame in which a file, perhaps under a given includer, brings most with it, and that unit's source. */
export function heaviestFrame(
  file: number,
  includer?: number,
): { frame: number; source: number } | undefined {
  let best: { frame: number; source: number } | undefined;
  let source = 0;
  for (let frame = 0; frame < table("frames").count; ++frame) {
    if (depthOf(frame) === 0) source = fileOf(frame) ?? 0;
    if (fileOf(frame) !== file || depthOf(frame) === 0 || endOf(frame) === frame + 1) continue;
    if (includer !== undefined && fileOf(parentOf(frame)) !== includer) continue;
    if (!best || Number(costOf(frame).value) > Number(costOf(best.frame).value)) best = { frame, source };
  }
  return best;
}

function place(top: number, fullWidth: number): Placed[] {
  const scale = fullWidth / (Number(costOf(top).value) || 1);
  const nextLeft = [0];
  const placed = [];
  for (let frame = top, end = endOf(top); frame < end; ++frame) {
    const level = depthOf(frame) - depthOf(top);
    const left = nextLeft[level];
    const width = frame === top ? fullWidth : Number(costOf(frame).value) * scale;
    nextLeft[level] = left + width;
    nextLeft[level + 1] = left;
    if (width >= 2.5 && level < MOST_ROWS) placed.push({ frame, level, left, width });
  }
  return placed;
}

function FrameBar({ frame, level, left, width, root }: Placed & { root: number }) {
  const file = fileOf(frame);
  const isShared = level > 0 && frames("shared").value(frame) === 1;
  const size = counted(frames("files").cell(frame), "file");
  const cost = hasSizes() ? `${format(costOf(frame))} in ${size}` : size;
  const style = inPixels({ left, width: width - 1, top: level * ROW_HEIGHT, height: ROW_HEIGHT - 2 });
  if (file === null) {
    return (
      <span class="frame rest" style={style} data-tip={`Smaller files\n${cost}`}>
        {width > 110 && counted(frames("files").cell(frame), "smaller file")}
      </span>
    );
  }
  return (
    <a
      class={`frame ${kindOf(file)} ${isShared ? "shared" : ""}`}
      style={style}
      href={hrefWith({ frame: frame - root || null })}
      tabIndex={width > 30 ? undefined : -1}
      aria-label={width > 30 ? undefined : pathOf(file)}
      data-tip={`${pathOf(file)}\n${cost}${isShared ? "\nShared: it comes by several routes" : ""}`}
    >
      {width > 30 && <b>{nameOf(file)}</b>}
      {width > 150 && <span>{hasSizes() ? format(costOf(frame)) : size}</span>}
    </a>
  );
}

export function Flame({ root }: { root: number }) {
  const asked = root + Math.floor(Number(parameter("frame")));
  const top = asked > root && asked < endOf(root) ? asked : root;
  const zoomed = top === root ? null : fileOf(top);
  return (
    <>
      {zoomed !== null && (
        <nav class="trail" aria-label="Zoom">
          <a href={hrefWith({ frame: null })}>Zoom out</a>
          <FileLink file={zoomed} />
        </nav>
      )}
      <Measured>
        {(width) => {
          const placed = place(top, width);
          const rows = 1 + placed.reduce((most, { level }) => Math.max(most, level), 0);
          return (
            <div class="flame" style={inPixels({ height: rows * ROW_HEIGHT })}>
              {placed.map((bar) => (
                <FrameBar key={bar.frame} {...bar} root={root} />
              ))}
            </div>
          );
        }}
      </Measured>
      <ul class="legend">
        <li>
          <i class="frame header" /> Project file
        </li>
        <li>
          <i class="frame external" /> External file
        </li>
        <li>
          <i class="frame external shared" /> Shared between the bars beside it
        </li>
      </ul>
    </>
  );
}
