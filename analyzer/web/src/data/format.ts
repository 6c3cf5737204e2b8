// How a cell reads, digit for digit as in the terminal (analyzer/result/display.cpp).
import type { Cell, Style } from "./table";

const MARKS = ["", "≥", "≤", "~"];
const BYTE_UNITS = ["kB", "MB", "GB", "TB"];
const grouped = new Intl.NumberFormat("en-US");

/** `toFixed`, but with ties to the even digit, as in C++. */
function fixed(number: number, digits: number): string {
  const isTie = Math.abs(number * 2 ** (digits + 1)) % 2 === 1;
  const scale = 10 ** digits;
  return (isTie ? (2 * Math.round((number * scale) / 2)) / scale : number).toFixed(digits);
}

function bytes(count: number): string {
  if (Math.abs(count) < 1000) return `${fixed(count, 0)} B`;
  let scaled = count / 1000;
  let unit = 0;
  for (; Math.abs(scaled) >= 999.95 && unit + 1 < BYTE_UNITS.length; ++unit) scaled /= 1000;
  return `${fixed(scaled, 1)} ${BYTE_UNITS[unit]}`;
}

export function formatNumber(number: number, style: Style = "count"): string {
  switch (style) {
    case "bytes":
      return bytes(number);
    case "share": // A small share must not read as none.
      return `${number !== 0 && Math.abs(number) < 0.0005 ? (100 * number).toPrecision(1) : fixed(100 * number, 1)}%`;
    case "ratio":
      return fixed(number, 2);
    case "seconds":
      return `${fixed(number, 2)} s`;
    case "count":
      return grouped.format(Math.round(number));
    default:
      return String(number);
  }
}

export function format({ value, certainty, style, isChange }: Cell): string {
  if (typeof value === "number") {
    return MARKS[certainty] + (isChange && value > 0 ? "+" : "") + formatNumber(value, style);
  }
  if (typeof value === "boolean") return value ? "yes" : "no";
  return Array.isArray(value) ? value.join(", ") : (value ?? "–");
}

/** "~40 files", "1 unit". */
export function counted(amount: Cell | number, noun: string): string {
  const [text, value] =
    typeof amount === "number" ? [formatNumber(amount), amount] : [format(amount), amount.value];
  return `${text} ${noun}${value === 1 ? "" : "s"}`;
}

/** A cost: in bytes, or in files where the input has no sizes. */
export const formatCost = (cost: Cell) => (cost.style === "bytes" ? format(cost) : counted(cost, "file"));

export const shellWord = (text: string) =>
  /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
