// The first view: how the run went, the grid, and how to run it again.

import { causesCard } from "./causes.js";
import { cellPanel } from "./cell.js";
import {
  alerts,
  card,
  chooser,
  copyButton,
  facts,
  filterBy,
  searchBox,
  setControls,
} from "./controls.js";
import { environmentLabel, report, runDerivatives, runDtypes } from "./data.js";
import { fill, h } from "./dom.js";
import { createDrawer } from "./drawer.js";
import { plural, showCount, showDuration, showTime } from "./format.js";
import { fitGrid, gridLegend, gridTable } from "./grid.js";
import { alike, sum } from "./lists.js";
import { link } from "./route.js";
import { mark, wordsFor } from "./verdicts.js";

export function overviewView() {
  const bar = h(
    "div.bar",
    searchBox("Find an op, a family or a call"),
    chooser("show", "Ops", [
      ["", "all"],
      ["failing", "with findings"],
      ["new", "with new findings"],
    ]),
    filterBy("dtype", "Dtype", runDtypes),
    filterBy("derivative", "Derivative", runDerivatives),
  );
  const holder = h("div");
  const drawer = createDrawer(["op", "environment", "target", "device"]);
  const matrix = h(
    "section.card.matrix",
    { "aria-label": "Ops by target" },
    bar,
    gridLegend(),
    holder,
  );
  const node = [
    h("header.hero", h("div", heroHeadline(), h("p", heroLine())), heroTiles()),
    alerts("Faulty specs", "Their verdicts cannot be trusted.", report.run.spec_faults),
    alerts("What kept the run from completing", "", report.run.problems),
    alerts("Against the older run", "", report.comparison?.warnings ?? []),
    causesCard(),
    alerts("Notes", "", report.run.notes, "calm"),
    h("div.overview", matrix, h("div.side", fixedCard(), runCard(), totalsCard(), shimsCard())),
    drawer.node,
  ];
  let drawn = null;
  function update(params) {
    const { q, show, dtype, derivative } = params;
    const filters = { q, show, dtype, derivative };
    setControls(bar, params);
    if (drawn !== JSON.stringify(filters)) fill(holder, gridTable(filters));
    drawn = JSON.stringify(filters);
    fitGrid();
    return drawer.show(params.op ? cellPanel(params) : null);
  }
  return { node, title: report.headline, update };
}

function totalChecks() {
  return sum(report.verdicts.map((verdict) => verdict.checks));
}

function heroHeadline() {
  const { status, wasJudged, comparison, headline } = report;
  const passed = wasJudged && (comparison?.whole ?? true);
  const sign = [passed ? "match" : "undefined", "wrong"][status] ?? "error";
  return h("h1", mark(sign), headline);
}

function heroLine() {
  const { shard, timing } = report.run;
  const ops = plural(report.ops.filter((op) => op.family !== "other").length, "op");
  return [
    `${plural(totalChecks(), "check")} of ${ops} on ${plural(report.columns.length, "target")}`,
    report.judged !== null && `${(100 * report.judged).toFixed(1)}% of elements judged`,
    shard && `shard ${shard.index} of ${shard.of}`,
    showTime(timing.started),
    showDuration(timing.seconds),
  ]
    .filter(Boolean)
    .map((text, i) => [i > 0 && " · ", h("span", text)]);
}

function heroTiles() {
  const known = report.causes.filter((cause) => cause.known).length;
  const tile = (status, count) =>
    h(
      "a.tile",
      { href: link("findings", { status }), class: count ? `tile-${status}` : null },
      h("strong", showCount(count)),
      " ",
      status,
    );
  return h(
    "div.tiles",
    tile("new", report.causes.length - known),
    tile("known", known),
    tile("fixed", report.fixed.length),
  );
}

function fixedCard() {
  const count = report.fixed.length;
  if (!count) return null;
  const all = h("a", { href: link("findings", { status: "fixed" }) }, `See all ${count}`);
  const items = report.fixed.slice(0, 3).map(({ id, op, framework, summary }) => {
    const name = [h("b", op), " ", h("small", framework)];
    const text = [h("a.cover", { href: link("findings", { id }) }, name), h("p", summary)];
    return h("li", mark("match"), h("div", text));
  });
  return card("Fixed", all, h("ul.briefs", items));
}

function totalsCard() {
  const seen = report.verdicts.filter((verdict) => verdict.checks).reverse();
  if (!seen.length) return null;
  const rows = seen.map(({ name, meaning, checks }) =>
    h(
      "li",
      mark(name),
      h("div", h("b", wordsFor(name)), h("small", meaning)),
      h("span.figure", showCount(checks)),
    ),
  );
  return card("Checks by verdict", null, h("ul.totals", rows));
}

function runCard() {
  const { run } = report;
  return card(
    "This run",
    copyButton("Copy command", () => run.command),
    h("pre.command", run.command),
    facts([
      ["Seed", String(run.seed)],
      ["Profile", run.profile],
      ["Devices", run.devices.join(", ")],
      ["Baseline", run.baseline ?? "none"],
      ["Also fails on", run.fail_on.join(", ")],
      ["Exit status", String(report.status)],
      ["difftest", run.difftest],
    ]),
    run.environments.map((environment) => [
      h("h3", environmentLabel(environment.name)),
      facts([
        ["Python", `${environment.python}, NumPy ${environment.numpy}`],
        ...Object.entries(environment.hardware),
        ["Flags", flagsText(environment.flags)],
      ]),
    ]),
  );
}

function flagsText(flags) {
  return Object.entries(flags)
    .map(([name, value]) => `${name}=${value}`)
    .join(", ");
}

function shimsCard() {
  const shimmed = Object.entries(report.run.shims).filter(([, shims]) => shims.length);
  if (!shimmed.length) return null;
  return card(
    "Shims",
    null,
    h("p.note", "What difftest put in to make a target run."),
    alike(shimmed, ([, shims]) => shims).map((group) => [
      h("h3", group.map(([target]) => target).join(", ")),
      h(
        "ul.bullets",
        group[0][1].map((shim) => h("li", shim)),
      ),
    ]),
  );
}
