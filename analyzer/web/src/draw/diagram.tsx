// Boxes and arrows that something else has placed: the drawing, its zoom, and its legend. Pointing at a box
// brings out its arrows. It scrolls like any other part of the page, so keys and fingers need nothing more.
import type { TargetedPointerEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  describeInclude,
  EVIDENCE,
  type Evidence,
  evidenceOf,
  kindOf,
  lineOf,
  pathOf,
} from "../data/project";
import { fileHref, go, includeHref } from "../ui/route";

/** Placed by its centre. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
  label: string;
  href: string;
  file?: number;
  isFocus?: boolean;
  /** Whether a click on it opens or closes it. Its file's page is then behind a button of its own. */
  toggle?: "+" | "−";
}

export interface Arrow {
  from: Box;
  to: Box;
  path: string;
  include?: number;
}

export interface Drawing {
  width: number;
  height: number;
  boxes: Box[];
  arrows: Arrow[];
}

export const BUTTON_WIDTH = 22;

const MEANINGS: Record<Evidence, string> = {
  stated: "Stated by the input",
  proved: "Proved from the input",
  inferred: "Inferred: a guess",
};

const Markers = () => (
  <svg class="markers" aria-hidden="true">
    {EVIDENCE.map((evidence) => (
      <marker
        key={evidence}
        id={`head-${evidence}`}
        class={evidence}
        viewBox="-1 -1 10 10"
        refX="7.5"
        refY="4"
        markerWidth="9"
        markerHeight="9"
        markerUnits="userSpaceOnUse"
        orient="auto"
      >
        <path d={evidence === "inferred" ? "M1 .5 7.5 4 1 7.5" : "M0 .5 8 4 0 7.5Z"} />
      </marker>
    ))}
    <marker
      id="tail-proved"
      class="proved"
      viewBox="0 0 8 8"
      refX="1"
      refY="4"
      markerWidth="7"
      markerHeight="7"
      markerUnits="userSpaceOnUse"
      orient="auto"
    >
      <circle cx="4" cy="4" r="3" />
    </marker>
  </svg>
);

const Legend = ({ shown }: { shown: readonly Evidence[] }) => (
  <ul class="legend">
    {shown.map((evidence) => (
      <li key={evidence}>
        <svg width="40" height="12" aria-hidden="true">
          <path class={`line ${evidence}`} d="M2 6H38" />
        </svg>
        {MEANINGS[evidence]}
      </li>
    ))}
    <li>
      <i class="swatch header" /> Project file
    </li>
    <li>
      <i class="swatch external" /> External file
    </li>
  </ul>
);

function ArrowShape({ arrow: { path, include }, isLit }: { arrow: Arrow; isLit: boolean }) {
  if (include === undefined) return <path class="line more" d={path} />;
  return (
    <g
      class={isLit ? "edge lit" : "edge"}
      data-tip={describeInclude(include)}
      onClick={() => {
        go(includeHref(lineOf(include)));
      }}
    >
      <path class="reach" d={path} />
      <path class={`line ${evidenceOf(include)}`} d={path} />
    </g>
  );
}

function BoxShape({ box, isLit, onPoint }: { box: Box; isLit: boolean; onPoint: (box?: Box) => void }) {
  const { x, y, width, height, label, href, file, isFocus, toggle } = box;
  const kind = file === undefined ? "more" : kindOf(file);
  const [enter, leave] = [
    () => {
      onPoint(box);
    },
    () => {
      onPoint();
    },
  ];
  return (
    <g
      class={`box ${kind} ${isFocus ? "focus" : ""} ${isLit ? "lit" : ""}`}
      transform={`translate(${x - width / 2} ${y - height / 2})`}
      onPointerEnter={enter}
      onPointerLeave={leave}
      onFocusIn={enter}
      onFocusOut={leave}
    >
      <a
        href={href}
        aria-expanded={toggle && toggle !== "+"}
        data-tip={file === undefined ? undefined : pathOf(file)}
      >
        <rect width={width} height={height} rx={kind === "external" ? height / 2 : 5} />
        {toggle && (
          <text class="toggle" x={13} y={height / 2}>
            {toggle}
          </text>
        )}
        <text x={width / 2 - (toggle ? 2 : 0)} y={height / 2}>
          {label}
        </text>
      </a>
      {toggle && file !== undefined && (
        <a class="go" href={fileHref(file)} aria-label={`Go to ${pathOf(file)}`} data-tip="Go to this file">
          <rect x={width - BUTTON_WIDTH} width={BUTTON_WIDTH} height={height} />
          <path d={`M${width - 16} ${height / 2 + 3}l6-6m-5 0h5v5`} />
        </a>
      )}
    </g>
  );
}

/** A finger scrolls by itself; a mouse drags. */
function pan({
  currentTarget,
  pointerType,
  buttons,
  movementX,
  movementY,
}: TargetedPointerEvent<HTMLElement>): void {
  if (pointerType === "mouse" && buttons === 1) currentTarget.scrollBy(-movementX, -movementY);
}

interface DiagramProps {
  drawing: Drawing;
  label: string;
  /** The width that there is. */
  room: number;
  /** Whether the legend names all kinds of evidence, and not only those drawn. */
  hasFullLegend?: boolean;
}

export function Diagram({ drawing, label, room, hasFullLegend }: DiagramProps) {
  const { width, height, boxes, arrows } = drawing;
  const fitting = Math.min(1, (room - 2) / width);
  const [chosenScale, setScale] = useState<number>();
  const scale = chosenScale ?? (fitting > 0.75 ? fitting : 1);
  const [pointed, setPointed] = useState<Box>();
  const viewport = useRef<HTMLDivElement>(null);

  // The point that stays in the middle when the scale changes.
  const middle = useRef<{ x: number; y: number }>(boxes.find(({ isFocus }) => isFocus) ?? { x: 0, y: 0 });

  useLayoutEffect(() => {
    const { x, y } = middle.current;
    viewport.current?.scrollTo(x * scale - room / 2, y * scale - viewport.current.clientHeight / 2);
  }, [scale]);

  const rescale = (to: number) => {
    const { scrollLeft = 0, scrollTop = 0, clientHeight = 0 } = viewport.current ?? {};
    if (width * scale > room)
      middle.current = { x: (scrollLeft + room / 2) / scale, y: (scrollTop + clientHeight / 2) / scale };
    setScale(Math.max(Math.min(fitting, 0.5), Math.min(2, to)));
  };
  const touches = ({ from, to }: Arrow) => from === pointed || to === pointed;
  const near = new Set(arrows.filter(touches).flatMap(({ from, to }) => [from, to]));
  const drawn = new Set(arrows.map(({ include }) => include !== undefined && evidenceOf(include)));
  const zoom = (text: string, name: string, to: number) => (
    <button
      aria-label={name}
      onClick={() => {
        rescale(to);
      }}
    >
      {text}
    </button>
  );
  return (
    <div class="diagram">
      <Markers />
      <div class="under">
        <Legend shown={EVIDENCE.filter((evidence) => hasFullLegend || drawn.has(evidence))} />
        <div class="choice" role="group" aria-label="Zoom">
          {zoom("−", "Zoom out", scale / 1.4)}
          {zoom("Fit", "Fit to the width", fitting)}
          {zoom("+", "Zoom in", scale * 1.4)}
        </div>
      </div>
      <div class={width * scale > room ? "viewport pans" : "viewport"} ref={viewport} onPointerMove={pan}>
        <svg
          class={near.size > 0 ? "pointing" : ""}
          role="group"
          aria-label={label}
          viewBox={`0 0 ${width} ${height}`}
          width={width * scale}
          height={height * scale}
        >
          {arrows.map((arrow, index) => (
            <ArrowShape key={index} arrow={arrow} isLit={touches(arrow)} />
          ))}
          {boxes.map((box, index) => (
            <BoxShape key={index} box={box} isLit={near.has(box)} onPoint={setPointed} />
          ))}
        </svg>
      </div>
    </div>
  );
}
