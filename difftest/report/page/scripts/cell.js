// What lies behind a cell of the grid, or behind a whole row.

import { dataTable, emptyNote } from "./controls.js";
import { opsByName, part, report, runDerivatives } from "./data.js";
import { h } from "./dom.js";
import { briefFinding } from "./finding-row.js";
import { plural, showCount, spellingOf } from "./format.js";
import { cellState, chosenSlots, columnLabel, stateText } from "./grid.js";
import { alike, distinct, groupBy, range, sum } from "./lists.js";
import { link } from "./route.js";
import { badge, verdicts, wordsFor, worstFirst } from "./verdicts.js";

function columnsOf(params) {
  return range(report.columns.length).filter((i) =>
    Object.entries(report.columns[i]).every(([key, value]) => (params[key] ?? value) === value),
  );
}

/** Its counts, and its findings with the new ones first. `known` is as it holds in this cell. */
export async function cellContents(params) {
  const [columns, slots] = [columnsOf(params), chosenSlots(params)];
  const inCell = ([column, slot]) => columns.includes(column) && slots.includes(slot);
  const { counts = [], findings = [] } = (await part(`op/${params.op}`)) ?? {};
  const sightings = groupBy(findings.filter(inCell), ([, , id]) => id);
  return {
    counts: counts
      .filter(inCell)
      .map(readCount)
      .sort((a, b) => a.slot - b.slot || a.column - b.column),
    findings: report.findings
      .filter(({ id }) => sightings.has(id))
      .map((one) => ({ ...one, known: sightings.get(one.id).every(([, , , known]) => known) }))
      .sort((a, b) => a.known - b.known),
  };
}

export function cellTitle(params) {
  const columns = columnsOf(params);
  const where = columns.length === 1 ? columnLabel(report.columns[columns[0]]) : "all targets";
  return [h("code", params.op), ` on ${where}`];
}

export async function cellPanel(params) {
  const op = opsByName.get(params.op);
  if (!op) return null;
  const { counts, findings } = await cellContents(params);
  const columns = columnsOf(params);
  const column = columns.length === 1 ? report.columns[columns[0]] : null;
  const state = column && cellState(op.cells[columns[0]], chosenSlots(params));
  const only = [params.dtype, params.derivative].filter(Boolean).join(" and ");
  const items = findings.map((finding) => briefFinding(finding, { ...params, from: "cell" }));
  const others = distinct(findings.map((finding) => finding.op)).filter((name) => name !== op.name);
  const filed = `A fault is filed under the simplest op that shows it: ${others.join(", ")}.`;
  const rerun = "No generated check ran here. These findings' own cases did, and failed.";
  return {
    title: cellTitle(params),
    content: [
      state?.verdict && h("p", badge(state.verdict, state.known, stateText(state))),
      op.doc && h("p.note", op.doc),
      only && h("p.note", `Only ${only}, as the grid is filtered.`),
      items.length > 0 && [
        h("h3", plural(items.length, "finding")),
        others.length > 0 && h("p.note", filed),
        h("ul.briefs", items),
      ],
      counts.length
        ? countTables(op, counts)
        : emptyNote(items.length ? rerun : "No check ran here."),
      reasonList(counts, !column),
      shimList(column),
      relatedLinks(op),
    ],
  };
}

function readCount([column, slot, spelling, verdict, known, checks, reasons]) {
  return { column, slot, ...report.slots[slot], spelling, verdict, known, checks, reasons };
}

/** For each spelling, the verdicts by dtype and derivative. */
function countTables(op, counts) {
  const derivatives = runDerivatives.filter((derivative) =>
    counts.some((count) => count.derivative === derivative),
  );
  return [...groupBy(counts, (count) => count.spelling)].map(([spelling, own]) => {
    const rows = [...groupBy(own, (count) => count.dtype)].map(([dtype, ofDtype]) => {
      const of = (derivative) => ofDtype.filter((count) => count.derivative === derivative);
      const cells = derivatives.map((derivative) => h("td", verdictTally(of(derivative))));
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

function verdictTally(counts) {
  if (!counts.length) return h("span.note", "not run");
  const isNew = ({ verdict, known }) => verdicts.get(verdict).fails && !known;
  const tally = alike(counts, ({ verdict, known }) => [verdict, known])
    .sort(([a], [b]) => isNew(b) - isNew(a) || worstFirst(a.verdict, b.verdict))
    .map((same) => {
      const { verdict, known } = same[0];
      const checks = showCount(sum(same.map((count) => count.checks)));
      return badge(verdict, known, `${checks} ${wordsFor(verdict)}`);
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
