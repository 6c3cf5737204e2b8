// Folders against folders, in level order. Without cycles, every mark lies above the diagonal.
import { counted, format } from "../data/format";
import type { Table } from "../data/table";
import { hrefWith, parameter } from "../ui/route";

interface MatrixProps {
  folders: Table;
  uses: Table;
  /** The rows of `folders` to draw. */
  chosen: number[];
}

function Use({ folders, uses, row, most }: Omit<MatrixProps, "chosen"> & { row: number; most: number }) {
  const [user, used] = ["from", "to"].map((key) => folders.get("path").text(uses.get(key).number(row)));
  const count = uses.get("includes").cell(row);
  const role = uses.get("closes").value(row) ? "closes" : uses.get("in_cycle").value(row) ? "cyclic" : "";
  const note = { closes: "\nThey close a cycle", cyclic: "\nPart of a cycle", "": "" }[role];
  const tip = `${user} → ${used}\n${counted(count, "include")}${note}`;
  return (
    <a
      class={role}
      style={{ "--strength": Math.log1p(Number(count.value)) / Math.log1p(most) }}
      href={hrefWith({ user, used, "between-page": null, "between-q": null })}
      aria-current={parameter("user") === user && parameter("used") === used}
      aria-label={tip}
      data-tip={tip}
    >
      {format(count)}
    </a>
  );
}

/** By level. The folders of one cycle share theirs, and go so that only what closes it lies below the diagonal. */
function inOrder(
  folders: Table,
  chosen: number[],
  leadsDown: (from: number, to: number) => boolean,
): number[] {
  const heights = new Map<number, number>();
  const heightOf = (from: number): number => {
    if (!heights.has(from)) {
      heights.set(from, 0);
      heights.set(
        from,
        Math.max(0, ...chosen.filter((to) => leadsDown(from, to)).map((to) => 1 + heightOf(to))),
      );
    }
    return heights.get(from) ?? 0;
  };
  const level = folders.get("level");
  return [...chosen].sort((a, b) => level.number(b) - level.number(a) || heightOf(b) - heightOf(a) || a - b);
}

export function Matrix({ folders, uses, chosen }: MatrixProps) {
  const place = (from: number, to: number) => from * folders.count + to;
  const rowAt = new Map(
    uses.rows().map((row) => [place(uses.get("from").number(row), uses.get("to").number(row)), row]),
  );
  const shown = inOrder(folders, chosen, (from, to) => {
    const row = rowAt.get(place(from, to));
    return row !== undefined && !uses.get("closes").value(row);
  });
  const most = uses.count > 0 ? uses.get("includes").number(0) : 1;
  const [path, level] = [folders.get("path"), folders.get("level")];
  const startsLevel = (index: number) =>
    index > 0 && level.value(shown[index]) !== level.value(shown[index - 1]);
  return (
    <>
      <ul class="legend">
        <li>
          <i class="use" /> Includes from the row's folder to the column's
        </li>
        <li>
          <i class="use cyclic" /> Part of a cycle
        </li>
        <li>
          <i class="use closes" /> Closes a cycle
        </li>
      </ul>
      <div class="scrolls" tabIndex={0} role="group" aria-label="Matrix">
        <table class={shown.length > 24 ? "matrix dense" : "matrix"} aria-label="Includes between folders">
          <thead>
            <tr>
              <th scope="col" class="corner">
                Folder
              </th>
              <th scope="col" class="corner">
                Level
              </th>
              {shown.map((folder) => (
                <th key={folder} scope="col" data-tip={path.text(folder)}>
                  <span>{path.text(folder)}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((from, index) => (
              <tr key={from} class={startsLevel(index) ? "starts" : ""}>
                <th scope="row" data-tip={path.text(from)}>
                  {path.text(from)}
                </th>
                <td class="level">{format(level.cell(from))}</td>
                {shown.map((to, column) => {
                  const row = rowAt.get(place(from, to));
                  return (
                    <td
                      key={to}
                      class={`${from === to ? "self" : ""} ${startsLevel(column) ? "starts" : ""}`}
                    >
                      {row !== undefined && <Use folders={folders} uses={uses} row={row} most={most} />}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
