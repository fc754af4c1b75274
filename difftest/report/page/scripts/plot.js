// A plot of the error in ulps against the input.

import { report } from "./data.js";
import { svg } from "./dom.js";
import { showNumber } from "./format.js";
import { groupBy } from "./lists.js";

const LINE_STYLES = 6;
const INPUT_EXPONENTS = [0, 2, -2, 10, -10, 4, -4, 30, -30, 100, -100, 300, -300, 1, -1];
const GAP_AT_ZERO = 0.35;

/** A short stretch of a line, as its key. Lines differ in their dashes as well as their colour. */
export function lineKey(style) {
  const line = svg("path.line", { d: "M1 5H27", class: `line-${style % LINE_STYLES}` });
  return svg("svg.key", { viewBox: "0 0 28 10", "aria-hidden": "true" }, line);
}

/** Each line has `points` and a `style`. `onPoint` is told each line's point near the pointer. */
export function ulpPlot({ lines, dtype, width, height, label, onPoint }) {
  const frame = { left: 40, right: width - 14, top: 18, bottom: height - 32 };
  const inputs = lines.flatMap((line) => line.points.map(([input]) => input));
  const x = inputScale(inputs, frame);
  const y = errorScale(dtype, frame);
  const cursor = svg("line.cursor", { y1: frame.top, y2: frame.bottom, visibility: "hidden" });
  const plot = svg(
    "svg.plot",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
    y.ticks.map((tick) => [
      svg("line.rule", { x1: frame.left, x2: frame.right, y1: y.at(tick), y2: y.at(tick) }),
      svg("text", { x: frame.left - 6, y: y.at(tick) + 3, "text-anchor": "end" }, tickText(tick)),
    ]),
    x.ticks.map((tick) => [
      svg("line.rule", { x1: x.at(tick), x2: x.at(tick), y1: frame.top, y2: frame.bottom }),
      svg("text", { x: x.at(tick), y: frame.bottom + 14, "text-anchor": "middle" }, tickText(tick)),
    ]),
    svg("line.ceiling", { x1: frame.left, x2: frame.right, y1: frame.top, y2: frame.top }),
    svg("text", { x: frame.right, y: frame.top - 6, "text-anchor": "end" }, "no digit right"),
    svg("text", { x: frame.left - 6, y: frame.top - 6, "text-anchor": "end" }, "ulps"),
    svg("text", { x: frame.right, y: height - 4, "text-anchor": "end" }, "input"),
    lines.map(({ points, style }) =>
      svg("path.line", { d: linePath(points, x, y), class: `line-${style % LINE_STYLES}` }),
    ),
    cursor,
  );
  if (onPoint) {
    plot.addEventListener("pointermove", (event) => {
      const box = plot.getBoundingClientRect();
      const at = ((event.clientX - box.left) * width) / box.width;
      const distance = ([input]) => Math.abs(x.at(input) - at);
      const nearest = (points) => points.reduce((a, b) => (distance(b) < distance(a) ? b : a));
      for (const name of ["x1", "x2"]) cursor.setAttribute(name, at);
      cursor.setAttribute("visibility", "visible");
      onPoint(lines.map((line) => nearest(line.points)));
    });
  }
  return plot;
}

/** Where several points share a pixel, the line passes through the worst. */
function linePath(points, x, y) {
  const pixels = groupBy(points, ([input]) => Math.round(x.at(input)));
  const corners = [...pixels]
    .sort(([a], [b]) => a - b)
    .map(([at, same]) => `${at} ${y.at(Math.max(...same.map(([, ulps]) => ulps))).toFixed(1)}`);
  return `M${corners.join("L")}h0.01`;
}

/**
 * Negative inputs mirror positive ones around 0. Decades near 1, where functions do most, get
 * more room than the hundreds of decades far from it.
 */
function inputScale(inputs, { left, right }) {
  const warp = (size) => Math.asinh(Math.log10(size) / 1.5);
  const least = (numbers) => numbers.reduce((a, b) => Math.min(a, b), Infinity);
  const smallest = least(inputs.filter(Boolean).map(Math.abs));
  const origin = Number.isFinite(smallest) ? warp(smallest) - GAP_AT_ZERO : 0;
  const position = (input) => input && Math.sign(input) * (warp(Math.abs(input)) - origin);
  const low = least(inputs.map(position));
  const high = -least(inputs.map((input) => -position(input)));
  const at = (input) => left + ((position(input) - low) / (high - low || 1)) * (right - left);
  const powers = INPUT_EXPONENTS.map((exponent) => Number(`1e${exponent}`));
  const ticks = [];
  for (const tick of [0, ...powers.filter((p) => p >= smallest).flatMap((p) => [p, -p])]) {
    const room = (other) => 3.2 * (tickText(tick).length + tickText(other).length) + 10;
    const inside = at(tick) >= left && at(tick) <= right + 14 - 3.2 * tickText(tick).length;
    if (inside && ticks.every((other) => Math.abs(at(other) - at(tick)) > room(other))) {
      ticks.push(tick);
    }
  }
  return { at, ticks };
}

/** From exact to an error as large as the value. All plots of a dtype have the same scale. */
function errorScale(dtype, { top, bottom }) {
  const ceiling = 1 / (report.eps[dtype] ?? report.eps.float64);
  const share = (ulps) => Math.log1p(Math.min(Math.max(ulps, 0), ceiling)) / Math.log1p(ceiling);
  const at = (ulps) => bottom - share(ulps) * (bottom - top);
  const step = Math.ceil((24 * Math.log10(ceiling)) / (bottom - top));
  const ticks = [0];
  for (let power = step; at(10 ** power) > top + 6; power += step) ticks.push(10 ** power);
  return { at, ticks };
}

function tickText(value) {
  const short = value === 0 || (Math.abs(value) >= 0.01 && Math.abs(value) <= 100);
  return short ? showNumber(value, 3) : value.toExponential(0).replace("e+", "e");
}
