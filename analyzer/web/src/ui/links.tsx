// How files and includes are named, the same in every view.
import { type Line, nameOf, pathOf } from "../data/project";
import { fileHref, includeHref } from "./route";

interface PathProps {
  path: string;
  name?: string;
  line?: number | null;
}

/** The folder gives way when there is no room; the name never does. */
export const PathText = ({ path, name = path.slice(path.lastIndexOf("/") + 1), line = null }: PathProps) => (
  <span class="path">
    <span class="folder">{path.slice(0, -name.length)}</span>
    <span class="name">
      {name}
      {line !== null && <span class="line">:{line}</span>}
    </span>
  </span>
);

export const Path = ({ file, line }: { file: number; line?: number | null }) => (
  <PathText path={pathOf(file)} name={nameOf(file)} line={line} />
);

export const FileLink = ({ file, href = fileHref(file) }: { file: number; href?: string }) => (
  <a class="file" href={href} data-tip={pathOf(file)}>
    <Path file={file} />
  </a>
);

export const Arrow = ({ line }: { line: Line }) => (
  <span class="arrow">{line.evidence === "inferred" ? " ~> " : " → "}</span>
);

export const IncludeLink = ({ line }: { line: Line }) => (
  <a class="include" href={includeHref(line)}>
    <Path file={line.from} line={line.line} />
    <Arrow line={line} />
    <Path file={line.to} />
  </a>
);
