// Arithmetic on the page's tensors. `values` covers a window of `shape`, given by `start` and
// `extent`, and `bad` holds flat positions in that window.

import { numeric, showList } from "./format.js";

export function sizeOf(shape) {
  return shape.reduce((product, size) => product * size, 1);
}

export function isWindow(tensor) {
  return tensor.extent.some((size, axis) => size < tensor.shape[axis]);
}

/** "[8:16, :]" */
export function windowText({ shape, start, extent }) {
  return showList(
    extent.map((size, i) => (size === shape[i] ? ":" : `${start[i]}:${start[i] + size}`)),
  );
}

/** Equal for tensors whose values line up. */
export function frameOf({ shape, start, extent }) {
  return JSON.stringify([shape, start, extent]);
}

/** The index in the whole array of a flat position in the window. */
export function indexAt({ start, extent }, position) {
  let rest = position;
  const index = [];
  for (let axis = extent.length - 1; axis >= 0; axis--) {
    index.unshift(start[axis] + (rest % extent[axis]));
    rest = Math.floor(rest / extent[axis]);
  }
  return index;
}

/** Observed minus expected. Two NaNs, or two equal infinities, differ by 0. */
export function differenceOf(observed, expected) {
  const values = observed.values.map((value, i) => {
    const [a, b] = [numeric(value), numeric(expected.values[i])];
    return Object.is(a, b) || a === b ? 0 : a - b;
  });
  return { ...observed, dtype: "float64", values };
}

export function largestFinite(...tensors) {
  const sizes = tensors.flatMap((tensor) => tensor.values.map((v) => Math.abs(numeric(v))));
  return Math.max(0, ...sizes.filter(Number.isFinite));
}
