// How a verdict looks. Each has a sign of its own, so that colour is never the only signal.

import { report } from "./data.js";
import { h } from "./dom.js";

const VERDICT_SIGNS = {
  unsupported: "–",
  match: "✓",
  undefined: "○",
  convention: "◇",
  imprecise: "≈",
  inconsistent: "≠",
  timeout: "◷",
  error: "!",
  crash: "↯",
  missing: "∅",
  nonfinite: "∞",
  wrong: "✕",
};

export const SEVERITIES = {
  silent: "a wrong answer on ordinary input",
  loud: "an exception, a crash or a hang",
  extreme: "needs a huge or tiny value",
};

/** From the best to the worst. */
export const verdicts = new Map(report.verdicts.map((v, severity) => [v.name, { ...v, severity }]));

export function signOf(verdict) {
  return verdict ? VERDICT_SIGNS[verdict] : "";
}

/** The class that colours it. A null verdict is a check that did not run. */
export function toneOf(verdict, known = false) {
  if (!verdict) return "tone-absent";
  if (verdicts.get(verdict).fails) return known ? "tone-known" : "tone-new";
  return `tone-${verdict}`;
}

export function mark(verdict, known) {
  return h("span.mark", { class: toneOf(verdict, known), "aria-hidden": "true" }, signOf(verdict));
}

/** The name of a verdict, but plain words for one that could pass for a kind of result. */
export function wordsFor(verdict) {
  return verdict === "undefined" ? "not judged" : verdict;
}

export function badge(verdict, known, text = wordsFor(verdict)) {
  const attributes = { class: toneOf(verdict, known), title: verdicts.get(verdict).meaning };
  return h("span.badge", attributes, h("span", { "aria-hidden": "true" }, signOf(verdict)), text);
}

export function worstFirst(a, b) {
  return verdicts.get(b).severity - verdicts.get(a).severity;
}
