// Numbers and names as text.

import { report } from "./data.js";

export const ALL_DIGITS = 17;
export const FEW_DIGITS = 4;

const SPECIAL_NUMBERS = new Map([
  ["nan", Number.NaN],
  ["inf", Infinity],
  ["-inf", -Infinity],
]);

/** A stored element (a number, a boolean, or text such as "nan") as a number. */
export function numeric(value) {
  return SPECIAL_NUMBERS.get(value) ?? Number(value);
}

export function showNumber(value, digits = ALL_DIGITS) {
  if (typeof value !== "number") return String(value);
  if (Number.isNaN(value)) return "nan";
  if (!Number.isFinite(value)) return value > 0 ? "inf" : "-inf";
  if (value === 0) return Object.is(value, -0) ? "-0" : "0";
  const size = Math.abs(value);
  if (Number.isInteger(value) && size < 1e6) return String(value);
  const near = digits >= ALL_DIGITS ? value : Number(value.toPrecision(digits));
  const rounded = Number.isFinite(near) ? near : value;
  const plain = size >= 1e-3 && size < 10 ** Math.max(digits, FEW_DIGITS);
  return plain ? String(rounded) : rounded.toExponential().replace("e+", "e");
}

/** Enough digits that the two numbers of each pair look different, if they are. */
export function digitsToTellApart(pairs) {
  let digits = FEW_DIGITS;
  for (const [a, b] of pairs) {
    if (showNumber(a) === showNumber(b)) continue;
    while (showNumber(a, digits) === showNumber(b, digits)) digits++;
  }
  return digits;
}

export function showCount(count) {
  return count.toLocaleString("en-US");
}

export function plural(count, noun) {
  return `${showCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function showList(numbers) {
  return `[${numbers.join(", ")}]`;
}

export function showDuration(seconds) {
  const whole = Math.round(seconds);
  if (whole < 60) return `${seconds < 10 ? seconds.toFixed(1) : whole} s`;
  if (whole < 3600) return `${Math.floor(whole / 60)} min ${whole % 60} s`;
  return `${Math.floor(whole / 3600)} h ${Math.floor((whole % 3600) / 60)} min`;
}

export function showTime(iso) {
  const time = new Date(iso);
  if (Number.isNaN(time.getTime())) return iso;
  return `${time.toISOString().slice(0, 16).replace("T", " ")} UTC`;
}

/** What the array of this name is, in an answer for this derivative. */
export function answerLabel(derivative, name) {
  const { subject, order } = report.derivatives.find((known) => known.name === derivative);
  if (!order) return name === "out" ? "output" : `${subject} of ${name}`;
  return `${subject} ${/^out\d*$/.test(name) ? "of" : "for"} ${name}`;
}

/** A finding's scope as a sentence, unless its summary has already said it. */
export function scopeOf({ scope, summary }) {
  return summary.includes(scope) ? "" : `Seen ${scope}.`;
}

/** A spelling's name, if it says more than the op's does. A composition's is "program". */
export function spellingOf({ op, spelling }) {
  return spelling === op || spelling === "program" ? "" : spelling;
}
