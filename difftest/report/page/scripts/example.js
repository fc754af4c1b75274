// One case: its program, its inputs, and the expected and observed answers side by side.

import { toggle } from "./controls.js";
import { fill, h } from "./dom.js";
import {
  ALL_DIGITS,
  answerLabel,
  digitsToTellApart,
  FEW_DIGITS,
  showCount,
  showList,
} from "./format.js";
import { firstBadSlice, heatMap } from "./heatmap.js";
import { highlighted } from "./highlight.js";
import { distinct } from "./lists.js";
import { differenceOf, frameOf, largestFinite, sizeOf } from "./tensor.js";
import { verdicts } from "./verdicts.js";

const MOST_BAD_LISTED = 512;

export function exampleBlock(example, derivative, verdict) {
  // Where no answer fails, the reference's is one of several and not the expected one.
  const fails = Boolean(verdict && verdicts.get(verdict).fails);
  const state = { allDigits: false, slices: new Map(), onSlice, derivative, fails };
  for (const [, tensor] of example.observed.toReversed()) {
    if (tensor?.bad.length) state.slices.set(frameOf(tensor), firstBadSlice(tensor));
  }
  const body = h("div");
  const draw = () => fill(body, inputMaps(example, state), answerMaps(example, state));
  function onSlice(frame, slice, picker) {
    const at = [...body.querySelectorAll("select")].indexOf(picker);
    state.slices.set(frame, slice);
    draw().querySelectorAll("select")[at].focus();
  }
  const digits = toggle("All digits", false, (on) => {
    state.allDigits = on;
    draw();
  });
  const message = { tabindex: 0, role: "group", "aria-label": "Message" };
  return h(
    "div.example",
    h("div.program", h("code", highlighted(example.program)), digits),
    example.options.length > 0 && h("p.note", `Run with: ${example.options.join("; ")}`),
    draw(),
    example.message && h("pre.message", { ...message, class: fails && "failed" }, example.message),
  );
}

function inputMaps(example, state) {
  const options = { ...state, digits: state.allDigits ? ALL_DIGITS : FEW_DIGITS };
  const maps = (arrays, titleOf) =>
    arrays.map(([name, tensor]) => heatMap(titleOf(name), tensor, options));
  const all = [
    ...maps(example.args, (name) => name),
    ...maps(example.cotangent, (name) => (name === "out" ? "cotangent" : `cotangent of ${name}`)),
    ...maps(example.tangent, (name) => `tangent of ${name}`),
  ];
  return all.length > 0 && [h("h3", "Input"), h("div.tensors", all)];
}

/** The arrays with bad elements come first. */
function answerMaps(example, state) {
  const [expected, observed] = [new Map(example.expected), new Map(example.observed)];
  const isBad = (name) => Number(observed.get(name) === null || observed.get(name)?.badCount > 0);
  return distinct([...expected.keys(), ...observed.keys()])
    .sort((a, b) => isBad(b) - isBad(a))
    .map((name) => [
      h(
        "h3",
        h("span.sentence", answerLabel(state.derivative, name)),
        h("small", mismatchText(expected.get(name), observed.get(name))),
      ),
      h("div.tensors", comparedMaps(expected.get(name), observed.get(name), state)),
    ]);
}

function mismatchText(expected, observed) {
  if (!observed) return "";
  if (expected && showList(expected.shape) !== showList(observed.shape)) return "the shapes differ";
  if (!observed.badCount) return "";
  const size = sizeOf(observed.shape);
  const capped = observed.badCount >= MOST_BAD_LISTED && observed.badCount < size;
  return `${capped ? "at least " : ""}${observed.badCount} of ${showCount(size)} bad, marked ✕`;
}

/** `observed` is null where there was no gradient, and undefined where there was no answer. */
function comparedMaps(expected, observed, state) {
  const aligned = expected && observed && frameOf(expected) === frameOf(observed);
  const pairs = aligned ? observed.bad.map((i) => [expected.values[i], observed.values[i]]) : [];
  const digits = state.allDigits ? ALL_DIGITS : digitsToTellApart(pairs);
  const shared = {
    ...state,
    digits,
    scale: largestFinite(...[expected, observed].filter(Boolean)),
  };
  const absence = observed === null ? "no gradient" : "no answer";
  const differenceOptions = { ...state, digits: state.allDigits ? ALL_DIGITS : FEW_DIGITS };
  return [
    expected && heatMap(state.fails ? "Expected" : "Reference", expected, shared),
    observed
      ? heatMap("Observed", observed, shared)
      : h("figure.tensor", h("figcaption", h("b", "Observed")), h("p.blank", absence)),
    aligned &&
      state.fails &&
      heatMap("Difference", differenceOf(observed, expected), differenceOptions),
  ];
}
