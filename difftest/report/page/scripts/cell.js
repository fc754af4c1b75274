// What lies behind a cell of the grid, or behind a whole row.

import { dataTable, emptyNote } from "./controls.js";
import { opsByName, part, report, runDerivatives } from "./data.js";
import { h } from "./dom.js";
import { briefFinding } from "./finding-row.js";
import { plural, showCount, spellingOf } from "./format.js";
import { cellState, chosenSlots, columnLabel, stateText } from "./grid.js";
import { alike, distinct, groupBy, range, sum } from "./lists.js";
import { link } from "./route.js";
import { badge, worstFirst } from "./verdicts.js";

export async function cellPanel(params) {
  const op = opsByName.get(params.op);
  if (!op) return null;
  const columns = range(report.columns.length).filter((i) =>
    Object.entries(report.columns[i]).every(([key, value]) => (params[key] ?? value) === value),
  );
  const slots = chosenSlots(params);
  const inCell = ([column, slot]) => columns.includes(column) && slots.includes(slot);
  const counts = ((await part(`counts/${op.name}`)) ?? []).filter(inCell).map(readCount);
  counts.sort((a, b) => a.slot - b.slot || a.column - b.column);
  const findings = report.findings.filter((f) => f.op === op.name && f.places.some(inCell));
  const column = columns.length === 1 ? report.columns[columns[0]] : null;
  const state = column && cellState(op.cells[columns[0]], slots);
  const only = [params.dtype, params.derivative].filter(Boolean).join(" and ");
  const items = findings.map((finding) => briefFinding(finding, { op: op.name }));
  return {
    title: [h("code", op.name), column ? ` on ${columnLabel(column)}` : " on all targets"],
    content: [
      state?.verdict && h("p", badge(state.verdict, state.known, stateText(state))),
      op.doc && h("p.note", op.doc),
      only && h("p.note", `Only ${only}, as the grid is filtered.`),
      items.length > 0 && [h("h3", plural(items.length, "finding")), h("ul.briefs", items)],
      counts.length ? countTables(op, counts, findings, state) : emptyNote("No check ran here."),
      reasonList(counts, !column),
      shimList(column),
      relatedLinks(op),
    ],
  };
}

function readCount([column, slot, spelling, verdict, checks, reasons]) {
  return { column, slot, ...report.slots[slot], spelling, verdict, checks, reasons };
}

/** For each spelling, the verdicts by dtype and derivative. */
function countTables(op, counts, findings, state) {
  const derivatives = runDerivatives.filter((derivative) =>
    counts.some((count) => count.derivative === derivative),
  );
  return [...groupBy(counts, (count) => count.spelling)].map(([spelling, own]) => {
    const found = findings.filter((finding) => finding.spelling === spelling);
    const known = found.length > 0 ? found.every((finding) => finding.known) : state?.known;
    const rows = [...groupBy(own, (count) => count.dtype)].map(([dtype, ofDtype]) => {
      const of = (derivative) => ofDtype.filter((count) => count.derivative === derivative);
      const cells = derivatives.map((derivative) => h("td", verdictTally(of(derivative), known)));
      return h("tr", h("th", { scope: "row" }, dtype), cells);
    });
    const name = spellingOf({ op: op.name, spelling });
    const title = plural(sum(own.map((count) => count.checks)), "check");
    return [
      h("h3", title, name && [" of ", h("code", name)]),
      dataTable(`${title} of ${spelling}`, ["Dtype", ...derivatives], rows),
    ];
  });
}

function verdictTally(counts, known) {
  if (!counts.length) return h("span.note", "not run");
  const tally = [...groupBy(counts, (count) => count.verdict)]
    .sort(([a], [b]) => worstFirst(a, b))
    .map(([verdict, same]) => {
      const checks = showCount(sum(same.map((count) => count.checks)));
      return badge(verdict, known, `${checks} ${verdict}`);
    });
  return h("div.tally", tally);
}

function reasonList(counts, nameTargets) {
  const given = counts.flatMap((count) =>
    count.reasons.map(([reason, checks]) => ({ ...count, reason, checks })),
  );
  if (!given.length) return null;
  const items = alike(given, ({ verdict, reason }) => [verdict, reason])
    .sort((a, b) => worstFirst(a[0].verdict, b[0].verdict))
    .map((same) => {
      const listed = (describe) => distinct(same.map(describe)).join(", ");
      const where = [
        plural(sum(same.map((count) => count.checks)), "check"),
        listed((count) => count.derivative),
        listed((count) => count.dtype),
        nameTargets && listed((count) => report.columns[count.column].target),
      ];
      const text = h("div", same[0].reason, h("small", where.filter(Boolean).join(" · ")));
      return h("li", badge(same[0].verdict), text);
    });
  return [h("h3", "Reasons"), h("ul.reasons", items)];
}

function shimList(column) {
  const shims = new Map(Object.entries(report.run.shims)).get(column?.target) ?? [];
  const items = shims.map((shim) => h("li", shim));
  return items.length > 0 && [h("h3", `Shims in ${column.target}`), h("ul.bullets", items)];
}

function relatedLinks({ name }) {
  return h(
    "p.actions",
    report.opsWithConventions.includes(name) &&
      h("a.button", { href: link("conventions", { op: name, all: "1" }) }, "Its conventions"),
    report.plots.some((plot) => plot.op === name) &&
      h("a.button", { href: link("accuracy", { op: name }) }, "Its accuracy"),
  );
}
