// Which findings an address asks for.

import { causesById, frameworkOf, modeOf, report } from "./data.js";
import { searchFor } from "./lists.js";

const PLACE_FILTERS = ["mode", "device", "dtype", "derivative"];

/** Where a finding was seen: target, device, dtype and derivative, for each of its places. */
export function placesOf(finding) {
  return finding.places.map(([column, slot]) => {
    const { target } = report.columns[column];
    const names = { framework: frameworkOf(target), mode: modeOf(target) };
    return { ...report.columns[column], ...report.slots[slot], ...names };
  });
}

export function statusOf(finding) {
  if (finding.loss) return "loss";
  if (finding.gone) return "fixed";
  return finding.known ? "known" : "new";
}

/** A filter may name several values, with commas between them. */
export function valuesOf(params, name) {
  return params[name]?.split(",") ?? [];
}

/** New causes first, and then by severity. Mode, device, dtype and derivative must all hold at one and the same place. */
export function matchingFindings(params) {
  const matches = searchFor(params.q);
  const holds = (name, value) => !params[name] || valuesOf(params, name).includes(value);
  const byPlace = PLACE_FILTERS.some((name) => params[name]);
  const atPlace = (place) => PLACE_FILTERS.every((name) => holds(name, place[name]));
  return (params.status === "loss" ? report.losses : report.findings).filter(
    (finding) =>
      holds("status", statusOf(finding)) &&
      holds("severity", causesById.get(finding.cause)?.severity) &&
      ["op", "verdict", "framework"].every((name) => holds(name, finding[name])) &&
      (!byPlace || placesOf(finding).some(atPlace)) &&
      (!params.q || matches(searchableText(finding))),
  );
}

/** In their order. A loss has no cause, and stands alone. */
export function byCause(findings) {
  return [...Map.groupBy(findings, (finding) => finding.cause || finding.id).values()];
}

/** Fixed entries have no verdict, device, dtype or derivative, so those filters pass them all. */
export function matchingFixed(params) {
  const matches = searchFor(params.q);
  return report.fixed.filter(
    (fixed) =>
      ["op", "framework"].every((name) => !params[name] || params[name] === fixed[name]) &&
      (!params.mode || fixed.targets.map(modeOf).includes(params.mode)) &&
      matches([fixed.id, fixed.op, fixed.summary, ...fixed.targets].join(" ")),
  );
}

function searchableText(finding) {
  const { places, known, loss, checks, ...words } = finding;
  const where = places.map(([c, s]) => `${report.columns[c].target} ${report.slots[s].dtype}`);
  return [...Object.values(words), causesById.get(finding.cause)?.severity, ...where].join(" ");
}
