// The accuracy of elementwise gradients: a small plot for each op, which opens a large one.

import {
  chooser,
  dataTable,
  emptyNote,
  paged,
  pageHead,
  searchBox,
  setControls,
} from "./controls.js";
import { environmentLabel, environmentRank, inGridOrder, modeOf, part, report } from "./data.js";
import { fill, h } from "./dom.js";
import { createDrawer } from "./drawer.js";
import { plural, showNumber, spellingOf } from "./format.js";
import { distinct, groupBy, searchFor } from "./lists.js";
import { lineKey, ulpPlot } from "./plot.js";
import { link } from "./route.js";

const PLOTS_PER_PAGE = 24;

export function accuracyView() {
  const head = pageHead(
    "Accuracy",
    "The error of each elementwise op's gradient, in units in the last place (ulps), against " +
      "its input. A line is the worst of the modes and spellings that were measured. Lower is better.",
  );
  if (!report.plots.length) {
    return { node: [head, emptyNote("This run measured no accuracy.")], title: "Accuracy" };
  }
  const usual = (dtype) => Number(dtype === "float32");
  const dtypes = distinct(report.plots.map((plot) => plot.dtype));
  dtypes.sort((a, b) => usual(b) - usual(a));
  const bar = h(
    "div.bar",
    searchBox("Find an op"),
    chooser("dtype", "Dtype", dtypes),
    chooser("order", "Order", [
      ["", "worst first"],
      ["name", "by name"],
    ]),
  );
  const tally = h("span", { role: "status" });
  const legend = h("span.actions");
  const results = h("div");
  const drawer = createDrawer(["op"]);
  let drawn = null;

  async function draw(filters) {
    setControls(bar, filters);
    const dtype = filters.dtype ?? dtypes[0];
    const matches = searchFor(filters.q);
    const plots = report.plots
      .filter((plot) => plot.dtype === dtype && matches(plot.op))
      .sort((a, b) => (filters.order ? 0 : b.worst - a.worst) || a.op.localeCompare(b.op));
    const loaded = await Promise.all(plots.map(withCurves));
    if (drawn !== JSON.stringify(filters)) return;
    const names = inGridOrder(loaded.flatMap((p) => p.curves.map((curve) => curve.environment)));
    fill(tally, `${plural(plots.length, "op")} in ${dtype}`);
    fill(
      legend,
      names.map((name) => h("span.keyed", lineKey(environmentRank(name)), environmentLabel(name))),
    );
    const list = h("ul.plots");
    const more = paged(list, loaded, (plot) => smallPlot(plot, filters), PLOTS_PER_PAGE);
    fill(results, plots.length ? [list, more] : emptyNote("No op matches."));
  }
  async function update({ op, ...filters }) {
    const stale = drawn !== JSON.stringify(filters);
    drawn = JSON.stringify(filters);
    const own = report.plots.filter((plot) => plot.op === op);
    const open = own.find((plot) => plot.dtype === (filters.dtype ?? dtypes[0])) ?? own[0];
    await Promise.all([stale && draw(filters), drawer.show(open ? plotPanel(open) : null)]);
  }
  const node = [head, h("div.card", bar, h("p.tally-line", tally, legend), results), drawer.node];
  return { node, title: "Accuracy", update };
}

async function withCurves(plot) {
  const { lines, curves } = await part(`plot/${plot.dtype}/${plot.op}`);
  const drawn = inGridOrder(Object.keys(lines)).map((environment) => ({
    environment,
    style: environmentRank(environment),
    points: lines[environment],
  }));
  return { ...plot, curves, lines: drawn };
}

/** The run's targets that have no curve: a whole environment by its name, and else its modes. */
function unmeasured(curves) {
  const isMeasured = ({ environment, target, device }) =>
    curves.some(
      (c) => c.environment === environment && c.device === device && c.targets.includes(target),
    );
  return [...groupBy(report.columns, (column) => column.environment)].flatMap(([name, own]) => {
    const modes = own.filter((column) => !isMeasured(column)).map(({ target }) => modeOf(target));
    const whole = modes.length === own.length;
    const text = environmentLabel(name) + (whole ? "" : ` (${distinct(modes).join(", ")})`);
    return modes.length ? [{ text, whole }] : [];
  });
}

function unmeasuredNote(gaps) {
  return gaps.length > 0 && h("p.note", `Not measured: ${gaps.map((gap) => gap.text).join("; ")}.`);
}

function worstPoint(points) {
  return points.reduce((a, b) => (b[1] > a[1] ? b : a));
}

function ulpsText(ulps, dtype) {
  return ulps >= 1 / report.eps[dtype] ? "no digit right" : `${showNumber(ulps, 3)} ulps`;
}

function plotLabel({ op, dtype, lines }) {
  const worst = ({ environment, points }) =>
    `${environmentLabel(environment)}: ${ulpsText(worstPoint(points)[1], dtype)}`;
  return `Error of the gradient of ${op} in ${dtype}. At worst, ${lines.map(worst).join("; ")}.`;
}

function smallPlot(plot, filters) {
  const { op, dtype, worst, lines } = plot;
  const name = h("a.cover", { href: link("accuracy", { ...filters, op }) }, h("b", op));
  return h(
    "li",
    h("div.plot-head", name, h("small", `worst: ${ulpsText(worst, dtype)}`)),
    ulpPlot({ lines, dtype, width: 340, height: 184, label: plotLabel(plot) }),
    unmeasuredNote(unmeasured(plot.curves).filter((gap) => gap.whole)),
  );
}

async function plotPanel(listed) {
  const plot = await withCurves(listed);
  const { op, dtype, lines, curves } = plot;
  const readings = lines.map(() => h("small", "\u00a0"));
  const onPoint = (points) => {
    for (const [i, [input, ulps]] of points.entries()) {
      readings[i].textContent = `${ulpsText(ulps, dtype)} at ${showNumber(input, 4)}`;
    }
  };
  const keys = lines.map(({ style, environment }, i) =>
    h("li", h("span.keyed", lineKey(style), environmentLabel(environment)), readings[i]),
  );
  const width = Math.min(innerWidth - 32, 760);
  const height = Math.max(width / 2.2, 220);
  const rows = curves
    .toSorted((a, b) => b.worst[1] - a.worst[1])
    .map((curve) => curveRow(op, curve));
  return {
    title: [h("code", op), `: error of the gradient in ${dtype}`],
    content: [
      ulpPlot({ lines, dtype, width, height, label: plotLabel(plot), onPoint }),
      h("ul.readings", keys),
      unmeasuredNote(unmeasured(curves)),
      h("h3", "By spelling and mode"),
      dataTable("Errors in ulps", ["Target", ...["Median", "Worst", "At input"].map(figure)], rows),
    ],
  };
}

function figure(text) {
  return h("span.figure", text);
}

function curveRow(op, { environment, spelling, device, targets, median, worst: [input, worst] }) {
  const name = spellingOf({ op, spelling });
  return h(
    "tr",
    h(
      "th",
      { scope: "row" },
      h("b", environmentLabel(environment)),
      name && [" ", h("code", name)],
      h("small", `${targets.map(modeOf).join(", ")} · ${device}`),
    ),
    h("td.figure", showNumber(median, 3)),
    h("td.figure", showNumber(worst, 3)),
    h("td.figure", showNumber(input, 6)),
  );
}
