// A tensor as a heat map with its numbers. Of a high rank, one slice is shown at a time.

import { scroller } from "./controls.js";
import { h, unseen } from "./dom.js";
import { numeric, showCount, showList, showNumber } from "./format.js";
import { range } from "./lists.js";
import { frameOf, indexAt, isWindow, largestFinite, sizeOf, windowText } from "./tensor.js";

const VECTOR_WIDTH = 8;
const MOST_ELEMENTS_UNSLICED = 16;

/**
 * `slices` holds the slice on show for each frame, so that tensors that line up move together;
 * `onSlice` is told when the reader picks another.
 */
export function heatMap(title, tensor, { digits, scale = largestFinite(tensor), slices, onSlice }) {
  const about = `${tensor.dtype} ${tensor.shape.length ? showList(tensor.shape) : "scalar"}`;
  const caption = h("figcaption", h("b", title), " ", h("small", about));
  if (!tensor.values.length) return h("figure.tensor", caption, h("p.blank", "no elements"));
  const plane = sizeOf(tensor.extent.slice(-2));
  const count = tensor.values.length / plane;
  const sliced = count > 1 && tensor.values.length > MOST_ELEMENTS_UNSLICED;
  const chosen = slices.get(frameOf(tensor)) ?? 0;
  const tables = (sliced ? [chosen] : range(count)).map((slice) =>
    heatTable(tensor, slice * plane, { digits, scale, named: !sliced && tensor.shape.length > 2 }),
  );
  const whole = showCount(sizeOf(tensor.shape));
  return h(
    "figure.tensor",
    caption,
    sliced && slicePicker(title, tensor, chosen, onSlice),
    scroller(`Values of ${title}`, tables),
    isWindow(tensor) && h("small", `Only ${windowText(tensor)} of ${whole} elements`),
  );
}

/** The slice that holds the first bad element. */
export function firstBadSlice(tensor) {
  return Math.floor(tensor.bad[0] / sizeOf(tensor.extent.slice(-2)));
}

function sliceName(tensor, offset) {
  return showList([...indexAt(tensor, offset).slice(0, -2), ":", ":"]);
}

function slicePicker(title, tensor, chosen, onSlice) {
  const plane = sizeOf(tensor.extent.slice(-2));
  const options = range(tensor.values.length / plane).map((slice) => {
    const bad = tensor.bad.filter((position) => Math.floor(position / plane) === slice).length;
    const text = `${sliceName(tensor, slice * plane)}${bad ? ` · ${bad} bad` : ""}`;
    return h("option", { selected: slice === chosen }, text);
  });
  const onchange = (event) => onSlice(frameOf(tensor), event.target.selectedIndex, event.target);
  const select = h("select", { "aria-label": `Slice of ${title}`, onchange }, options);
  return h("label.chooser", h("span", "Slice"), select);
}

/** One plane, from a flat position on. A long vector is wrapped. */
function heatTable(tensor, offset, { digits, scale, named }) {
  const rank = tensor.shape.length;
  const plane = sizeOf(tensor.extent.slice(-2));
  const width = rank > 1 ? tensor.extent.at(-1) : Math.min(plane, VECTOR_WIDTH);
  const wrapped = rank === 1 && plane > width;
  const bad = new Set(tensor.bad);
  const rows = range(Math.ceil(plane / width)).map((row) => {
    const first = offset + row * width;
    const positions = range(Math.min(width, plane - row * width)).map((i) => first + i);
    const label = indexAt(tensor, first).at(wrapped ? -1 : -2);
    return h(
      "tr",
      (rank > 1 || wrapped) && h("th", { scope: "row" }, label),
      positions.map((position) => heatCell(tensor, position, bad.has(position), digits, scale)),
    );
  });
  const columns = range(width).map((i) =>
    h("th", { scope: "col" }, wrapped ? `+${i}` : tensor.start.at(-1) + i),
  );
  return h(
    "table.heat",
    named && h("caption", sliceName(tensor, offset)),
    rank > 0 && h("thead", h("tr", (rank > 1 || wrapped) && h("td"), columns)),
    h("tbody", rows),
  );
}

function heatCell(tensor, position, isBad, digits, scale) {
  const stored = tensor.values[position];
  const value = numeric(stored);
  const index = tensor.shape.length ? `${showList(indexAt(tensor, position))} = ` : "";
  const cell = h(
    "td",
    { title: `${index}${showNumber(stored)}`, class: isBad ? "bad" : null },
    showNumber(stored, digits),
    isBad && unseen(" (bad)"),
  );
  if (!Number.isFinite(value)) cell.classList.add("nonfinite");
  else if (value !== 0) {
    cell.classList.add(value > 0 ? "positive" : "negative");
    cell.style.setProperty("--heat", Math.sqrt(Math.abs(value) / scale).toFixed(2));
  }
  return cell;
}
