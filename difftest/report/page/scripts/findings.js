// The list of findings, with its search and filters.

import {
  emptyNote,
  filterBy,
  paged,
  pageHead,
  searchBox,
  setControls,
  toggle,
} from "./controls.js";
import { frameworkOf, modeOf, report, runDerivatives, runDevices, runDtypes } from "./data.js";
import { fill, h } from "./dom.js";
import { byCause, matchingFindings, matchingFixed, valuesOf } from "./finding-filter.js";
import { causeRow, fixedRow } from "./finding-row.js";
import { plural, showCount } from "./format.js";
import { distinct } from "./lists.js";
import { amend, link } from "./route.js";
import { SEVERITIES, worstFirst } from "./verdicts.js";

const FINDINGS_PER_PAGE = 100;
const ALL = new Map([
  ["fixed", plural(report.fixed.length, "fixed finding")],
  ["loss", `${showCount(report.losses.length)} with no digit right`],
]);

// How long each list has grown, so that going back finds the place again.
const listLengths = new Map();

export function findingsView() {
  const targets = report.columns.map((column) => column.target);
  const among = (key) => distinct([...report.findings, ...report.losses].map((f) => f[key]));
  const bar = h(
    "div.bar",
    searchBox("Search findings"),
    filterBy("status", "Status", ["new", "known", "fixed", "loss"]),
    filterBy("severity", "Severity", Object.keys(SEVERITIES)),
    filterBy("op", "Op", among("op").sort()),
    filterBy("framework", "Framework", distinct(targets.map(frameworkOf))),
    filterBy("mode", "Mode", distinct(targets.map(modeOf))),
    filterBy("device", "Device", runDevices),
    filterBy("dtype", "Dtype", runDtypes),
    filterBy("derivative", "Derivative", runDerivatives),
  );
  const seen = among("verdict").sort(worstFirst);
  const boxes = seen.map((verdict) =>
    toggle(verdict, false, () => {
      amend({ verdict: seen.filter((_, i) => boxes[i].control.checked).join(",") });
    }),
  );
  const only = seen.length > 1 && [h("span.note", "Only:"), boxes];
  const tally = h("span", { role: "status" });
  const clear = h("a", { href: link("findings") }, "Clear filters");
  const results = h("div");
  function update(params) {
    setControls(bar, params);
    for (const [i, box] of boxes.entries())
      box.control.checked = valuesOf(params, "verdict").includes(seen[i]);
    const fixed = params.status === "fixed";
    const items = fixed ? matchingFixed(params) : matchingFindings(params);
    const all = ALL.get(params.status) ?? plural(report.findings.length, "finding");
    const rows = fixed ? items : byCause(items);
    const causes = ALL.has(params.status) ? "" : `${plural(rows.length, "cause")}, with `;
    clear.hidden = !Object.keys(params).length;
    fill(tally, causes + (clear.hidden ? all : `${showCount(items.length)} of ${all}`));
    const address = link("findings", params);
    const list = h("ul.rows", { onclick: () => listLengths.set(address, list.children.length) });
    const draw = fixed ? fixedRow : (findings) => causeRow(findings, params);
    const more = paged(list, rows, draw, FINDINGS_PER_PAGE, listLengths.get(address));
    const nothing = clear.hidden ? "This run has no findings." : "No finding matches.";
    fill(results, items.length ? [list, more] : emptyNote(nothing));
  }
  const node = [
    pageHead(
      "Findings",
      "Grouped by cause. New causes come first, and silent wrong answers before the rest.",
    ),
    h(
      "div.card",
      bar,
      h("div.bar.verdicts", { role: "group", "aria-label": "Verdicts" }, only),
      h("p.tally-line", tally, clear),
      results,
    ),
  ];
  return { node, title: "Findings", update };
}
