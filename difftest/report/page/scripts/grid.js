// The op-by-target grid.

import { emptyNote } from "./controls.js";
import { environmentLabel, environmentOf, modeOf, report, runDevices } from "./data.js";
import { h } from "./dom.js";
import { alike, distinct, groupBy, range, searchFor } from "./lists.js";
import { link } from "./route.js";
import { mark, signOf, toneOf, verdicts } from "./verdicts.js";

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

/** The worst verdict in some slots of a cell. */
export function cellState(cell, slots) {
  let worst = null;
  let worstRank = -1;
  let isNew = false;
  const gradients = new Set();
  for (const slot of slots) {
    const letter = cell[slot];
    if (letter === ".") continue;
    const verdict = verdictOfLetter(letter);
    const rank = verdict.severity + (verdict.fails ? verdicts.size : 0);
    if (rank > worstRank) [worst, worstRank] = [verdict, rank];
    isNew ||= verdict.fails && letter >= "a";
    if (report.slots[slot].derivative !== "forward") gradients.add(verdict.name);
  }
  const fails = Boolean(worst?.fails);
  // A right forward value does not make a pass of a cell in which no derivative ran.
  const refused = !fails && gradients.size === 1 && gradients.has("unsupported");
  return { verdict: refused ? "unsupported" : worst?.name, fails, known: fails && !isNew };
}

export function stateText({ verdict, fails, known }) {
  if (!fails) return verdict ?? "not run";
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
    .filter((op) => matches(`${op.name} ${op.family}`))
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
  const letters = distinct(cells.join("").replaceAll(".", "").toLowerCase());
  const seen = letters.sort().reverse().map(verdictOfLetter);
  const entry = (sign, text, title) => h("li", { title }, sign, text);
  const failing = seen.find((verdict) => verdict.fails);
  const anyKnown = failing && report.findings.some((finding) => finding.known);
  const entries = (fails) =>
    seen.filter((v) => v.fails === fails).map((v) => entry(mark(v.name), v.name, v.meaning));
  return h(
    "ul.legend",
    { "aria-label": "Legend" },
    entries(true),
    anyKnown && entry(mark(failing.name, true), "known", "Outlined: the baseline covers it"),
    entries(false),
    entry(mark(null), "not run", "No check ran here"),
  );
}
