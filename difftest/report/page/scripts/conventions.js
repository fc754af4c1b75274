// What each framework and spelling does where there is more than one right answer, or none.

import {
  emptyNote,
  filterBy,
  paged,
  pageHead,
  scroller,
  searchBox,
  setControls,
  toggle,
} from "./controls.js";
import { conventionPanel, letterMark, situationRows } from "./convention.js";
import { environmentLabel, inGridOrder, modeOf, part } from "./data.js";
import { fill, h, unseen } from "./dom.js";
import { createDrawer } from "./drawer.js";
import { plural, showCount, spellingOf } from "./format.js";
import { distinct, groupBy, searchFor } from "./lists.js";
import { amend, currentRoute, link, linkHere } from "./route.js";

const OPS_PER_PAGE = 40;
const CALLS_SHOWN = 3;
const BEHAVIOUR_TINTS = 5;

export async function conventionsView() {
  const records = await part("conventions");
  const head = pageHead(
    "Conventions",
    "What each framework was seen to do at ties, kinks, NaN, empty axes and indices out of " +
      "range. Where they differ, a ported model behaves differently without any bug.",
  );
  if (!records.length) {
    return { node: [head, emptyNote("This run recorded no conventions.")], title: "Conventions" };
  }
  const environments = inGridOrder(records.map((record) => record.environment));
  const among = (key) => distinct(records.map((record) => record[key]));
  const differOnly = toggle("Only where they differ", true, (on) => amend({ all: on ? "" : "1" }));
  const compared = environments.map((name) =>
    toggle(environmentLabel(name), true, (on) => {
      const others = hiddenEnvironments(currentRoute().params).filter((other) => other !== name);
      amend({ hide: (on ? others : [...others, name]).join(",") });
    }),
  );
  const bar = h(
    "div.bar",
    searchBox("Search ops and behaviours"),
    filterBy("op", "Op", among("op").sort()),
    filterBy("situation", "Situation", among("situation").sort()),
    filterBy("derivative", "Derivative", among("derivative")),
    differOnly,
  );
  const tally = h("span", { role: "status" });
  const compare = h("span.actions", { role: "group", "aria-label": "Compare" }, compared);
  const results = h("div");
  const drawer = createDrawer(["open"]);
  let drawn = null;

  function draw(filters) {
    const shown = environments.filter((name) => !hiddenEnvironments(filters).includes(name));
    setControls(bar, filters);
    differOnly.control.checked = !filters.all;
    for (const [i, box] of compared.entries())
      box.control.checked = shown.includes(environments[i]);
    const all = matchingSituations(records, shown, filters);
    const differing = all.filter((row) => row.differs);
    const rows = filters.all ? all : differing;
    fill(
      tally,
      `They differ in ${showCount(differing.length)} of ${plural(all.length, "situation")}`,
    );
    fill(results, rows.length ? conventionTable(rows, shown, filters) : noSituations(all));
  }
  function update({ open, ...filters }) {
    if (drawn !== JSON.stringify(filters)) draw(filters);
    drawn = JSON.stringify(filters);
    const shown = records.filter((r) => !hiddenEnvironments(filters).includes(r.environment));
    return drawer.show(open ? conventionPanel(shown, open) : null);
  }
  const node = [head, h("div.card", bar, h("p.tally-line", tally, compare), results), drawer.node];
  return { node, title: "Conventions", update };
}

function hiddenEnvironments(params) {
  return params.hide?.split(",") ?? [];
}

function matchingSituations(records, environments, filters) {
  const matches = searchFor(filters.q);
  const chosen = records.filter(
    (record) =>
      environments.includes(record.environment) &&
      ["op", "situation", "derivative"].every((k) => !filters[k] || filters[k] === record[k]),
  );
  return situationRows(chosen).filter((row) => {
    const spellings = row.records.map((r) => `${r.framework} ${r.spelling} ${r.call}`);
    return matches([row.op, row.situation, ...row.behaviours, ...spellings].join(" "));
  });
}

function noSituations(all) {
  if (!all.length) return emptyNote("No situation matches.");
  const showAll = h("a", { href: linkHere({ all: "1", open: "" }) }, "Show what they do");
  return emptyNote("They agree in each situation that was seen. ", showAll);
}

function conventionTable(rows, environments, filters) {
  const headings = ["Op", "Situation", ...environments.map(environmentLabel)];
  const head = h(
    "tr",
    headings.map((text) => h("th", { scope: "col" }, text)),
  );
  const table = h("table.data.conventions", h("thead", head));
  table.style.setProperty("--columns", environments.length);
  const opBody = ([op, own]) =>
    h(
      "tbody",
      own.map((row, i) =>
        h(
          "tr",
          i === 0 && h("th.op", { scope: "rowgroup", rowspan: own.length }, op),
          h("th", { scope: "row" }, row.situation, h("small", row.derivatives.join(", "))),
          environments.map((name) => behaviourCell(row, name, filters)),
        ),
      ),
    );
  const more = paged(table, [...groupBy(rows, (row) => row.op)], opBody, OPS_PER_PAGE);
  return [scroller("Conventions", table), more];
}

/** Equal behaviours in a row have the same letter and tint. */
function behaviourCell(row, environment, filters) {
  const own = row.records.filter((record) => record.environment === environment);
  const attributes = { "data-label": environmentLabel(environment) };
  if (!own.length) return h("td.unmet", attributes, h("span.note", "not seen"));
  const href = link("conventions", { ...filters, open: row.key });
  const { behaviours, differs } = row;
  const chips = behaviours.map((behaviour, number) => {
    const same = own.filter((record) => record.behaviour === behaviour);
    if (!same.length) return null;
    const who = distinct(same.map((record) => whoDoes(record, own))).filter(Boolean);
    const inconsistent = same.some((record) => record.verdict === "inconsistent");
    return h(
      "a.behaviour",
      { href, class: differs && `tint-${number % BEHAVIOUR_TINTS}` },
      differs && [letterMark(number), unseen(": ")],
      h(
        "span",
        behaviour,
        who.slice(0, CALLS_SHOWN).map((text) => h("small.call", text)),
        who.length > CALLS_SHOWN && h("small", `and ${who.length - CALLS_SHOWN} more`),
        inconsistent && h("small", "≠ inconsistent"),
      ),
    );
  });
  return h("td", attributes, h("div", chips));
}

/** The call, and when it behaves so if it does other things too. */
function whoDoes(record, siblings) {
  const several = siblings.some((other) => other.spelling !== record.spelling);
  const name = record.call || (several ? record.spelling : spellingOf(record));
  const rivals = siblings.filter(
    (other) => other.spelling === record.spelling && other.behaviour !== record.behaviour,
  );
  if (!rivals.length) return name;
  const byMode = rivals.every((other) => !other.targets.some((t) => record.targets.includes(t)));
  const when = byMode ? record.targets.map(modeOf).join(", ") : "sometimes";
  return name ? `${name} (${when})` : when;
}
