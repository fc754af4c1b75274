// The op-by-target grid.

import { emptyNote } from "./controls.js";
import { environmentLabel, environmentOf, modeOf, report, runDevices } from "./data.js";
import { h } from "./dom.js";
import { alike, distinct, groupBy, range, searchFor } from "./lists.js";
import { link } from "./route.js";
import { mark, signOf, toneOf, verdicts, wordsFor } from "./verdicts.js";

const ROOMY_COLUMNS = 18;
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** The numbers of the slots, each a dtype and a derivative, that pass the filters. */
export function chosenSlots({ dtype, derivative }) {
  return range(report.slots.length).filter(
    (i) =>
      (!dtype || report.slots[i].dtype === dtype) &&
      (!derivative || report.slots[i].derivative === derivative),
  );
}

/** grid.py says how a cell is written. */
function verdictOfLetter(letter) {
  return verdicts.get(report.verdicts[letter.toLowerCase().charCodeAt(0) - "a".charCodeAt(0)].name);
}

/** What matters most in some slots of a cell: a new failure, then a known one, then the rest. */
export function cellState(cell, slots) {
  const seen = slots
    .filter((slot) => cell[slot] !== ".")
    .map((slot) => {
      const { name, fails, weight } = verdictOfLetter(cell[slot]);
      const known = cell[slot] < "a";
      const rank = weight + verdicts.size * (Number(fails) + Number(fails && !known));
      const isValue = report.slots[slot].derivative === "forward";
      return { verdict: name, fails, known, rank, isValue };
    })
    .sort((a, b) => b.rank - a.rank);
  const derivative = seen.find((one) => !one.isValue);
  // A right forward value does not make a pass of a cell in which no derivative was judged.
  const saysNothing = ["unsupported", "undefined"].includes(derivative?.verdict);
  return (saysNothing && !seen[0].fails ? derivative : seen[0]) ?? {};
}

export function stateText({ verdict, fails, known }) {
  if (!fails) return verdict ? wordsFor(verdict) : "not run";
  return `${verdict}, ${known ? "known" : "new"}`;
}

export function columnLabel({ environment, target, device }) {
  const label = `${environmentLabel(environment)} ${modeOf(target)}`;
  return runDevices.length > 1 ? `${label} on ${device}` : label;
}

export function gridTable(filters) {
  const slots = chosenSlots(filters);
  const matches = searchFor(filters.q);
  const wanted = ({ fails, known }) => fails && (filters.show !== "new" || !known);
  const rows = report.ops
    .filter((op) => matches([op.name, op.family, ...op.natives].join(" ")))
    .map((op) => ({ op, states: op.cells.map((cell) => cellState(cell, slots)) }))
    .filter(({ states }) => !filters.show || states.some(wanted));
  if (!rows.length) return emptyNote(report.ops.length ? "No op matches." : "No op ran.");

  const groups = alike(report.columns, (column) => [column.environment, column.device]);
  const firsts = new Set(groups.map((group) => group[0]));
  const edges = report.columns.map((column) => (firsts.has(column) ? "edge" : null));
  const labels = report.columns.map(columnLabel);
  const gridRow = ({ op, states }) => {
    const opLink = { href: link("overview", { ...filters, op: op.name }), tabindex: -1 };
    const cells = states.map((state, i) => {
      const text = `${op.name} on ${labels[i]}: ${stateText(state)}`;
      const attributes = {
        class: toneOf(state.verdict, state.known),
        href: link("overview", { ...filters, op: op.name, ...report.columns[i] }),
        tabindex: -1,
        title: text,
        "aria-label": text,
      };
      return h("td", { class: edges[i] }, h("a.cell", attributes, signOf(state.verdict)));
    });
    return h("tr", h("th", { scope: "row" }, h("a", opLink, op.name)), cells);
  };
  const bodies = [...groupBy(rows, (row) => row.op.family)].map(([family, members]) => {
    const heading = { scope: "rowgroup", colspan: report.columns.length + 1 };
    return h("tbody", h("tr.family", h("th", heading, h("span", family))), members.map(gridRow));
  });
  const table = h(
    "table.grid",
    {
      class: report.columns.length > ROOMY_COLUMNS ? "dense" : null,
      "aria-label": "The worst verdict of each op on each target. Arrow keys move between cells.",
      onkeydown: moveInGrid,
      onfocusin: keepTabStop,
    },
    gridHead(groups, edges),
    bodies,
  );
  table.style.setProperty("--columns", report.columns.length);
  table.querySelector("a").tabIndex = 0;
  return [h("p.note.grid-hint", "Scroll sideways for more targets →"), h("div.grid-frame", table)];
}

/** A grid that fits scrolls with the page. A wider one scrolls in its frame, to keep its heads. */
export function fitGrid() {
  const frame = document.querySelector(".grid-frame");
  frame?.classList.toggle("wide", frame.firstChild.offsetWidth > frame.offsetWidth + 1);
}

function gridHead(groups, edges) {
  const environments = groups.map((group) => {
    const { environment, device } = group[0];
    const { framework } = environmentOf(environment);
    const version = environmentLabel(environment).replace(`${framework} `, "");
    const detail = runDevices.length > 1 ? `${version} · ${device}` : version;
    const attributes = { scope: "colgroup", colspan: group.length };
    return h("th.edge", attributes, h("div", h("b", framework), " ", h("small", detail)));
  });
  const modes = report.columns.map((column, i) =>
    h("th", { scope: "col", class: edges[i] }, h("span", modeOf(column.target))),
  );
  const corner = h("th.corner", { scope: "col", rowspan: 2 }, "Op");
  return h("thead", h("tr.environments", corner, environments), h("tr.modes", modes));
}

/** The grid is one stop for the Tab key, at the cell that was last used. */
function keepTabStop(event) {
  event.currentTarget.querySelector("a[tabindex='0']").tabIndex = -1;
  event.target.tabIndex = 0;
}

function moveInGrid(event) {
  const jumps = { Home: [0, -Infinity], End: [0, Infinity], PageUp: [-15, 0], PageDown: [15, 0] };
  const step = ARROWS[event.key] ?? jumps[event.key];
  if (!step || event.altKey || event.metaKey) return;
  const cell = event.target.parentElement;
  const rows = [...event.currentTarget.querySelectorAll("tbody tr:not(.family)")];
  const nearest = (items, i) => items[Math.max(0, Math.min(items.length - 1, i))];
  const row = nearest(rows, rows.indexOf(cell.parentElement) + step[0]);
  nearest(row.cells, cell.cellIndex + step[1]).firstChild.focus();
  event.preventDefault();
}

/** The signs that this run uses. */
export function gridLegend() {
  const cells = report.ops.flatMap((op) => op.cells);
  const letters = distinct(cells.join("").replaceAll(".", "")).sort().reverse();
  const seen = distinct(letters.map(verdictOfLetter)).sort((a, b) => b.severity - a.severity);
  const isKnown = (verdict) => !letters.some((l) => l >= "a" && verdictOfLetter(l) === verdict);
  const entry = (sign, text, title) => h("li", { title }, sign, text);
  const item = (v) => entry(mark(v.name, v.fails && isKnown(v)), wordsFor(v.name), v.meaning);
  const anyFails = seen.some((verdict) => verdict.fails);
  return h(
    "ul.legend",
    { "aria-label": "Legend" },
    anyFails && h("li", "Red is new, outlined is known:"),
    seen.map(item),
    entry(mark(null), "not run", "No check ran here"),
  );
}
