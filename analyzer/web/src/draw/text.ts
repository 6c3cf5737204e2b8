// The room that text takes, which a drawing must know before it places it.
import { once } from "../data/table";

const ruler = once(() => {
  const context = document.createElement("canvas").getContext("2d");
  if (context) context.font = `500 100px ${getComputedStyle(document.body).fontFamily}`;
  return context;
});

const widthOf = (text: string, size: number) =>
  (size * (ruler()?.measureText(text).width ?? 60 * text.length)) / 100;

/** Of a box in a diagram. */
export const widthOfLabel = (label: string) => Math.ceil(widthOf(label, 12)) + 16;

export const shortened = (label: string, most = 36) =>
  label.length > most ? `${label.slice(0, most / 2 - 1)}…${label.slice(-most / 2)}` : label;

/** Breaks a file's name between its words, into lines of about this width. */
export function wrapped(name: string, width: number, size: number): { lines: string[]; fits: boolean } {
  const lines: string[] = [];
  for (const word of name.split(/(?<=[_/-])|(?<=[a-z])(?=[A-Z])/)) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(last + word, size) <= width) lines[lines.length - 1] += word;
    else lines.push(word);
  }
  return { lines, fits: lines.every((line) => widthOf(line, size) <= width) };
}
