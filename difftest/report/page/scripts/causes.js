// What the overview leads with: the causes by severity, and the worst of them.

import { card } from "./controls.js";
import { report } from "./data.js";
import { h } from "./dom.js";
import { byCause } from "./finding-filter.js";
import { briefFinding } from "./finding-row.js";
import { showCount } from "./format.js";
import { link } from "./route.js";
import { SEVERITIES } from "./verdicts.js";

const NEW_SHOWN = 5;
const OTHERS_SHOWN = 3;

export function causesCard() {
  if (!report.findings.length && !report.losses.length) return null;
  return h("div.causes", worstCard(), card("Causes by severity", null, severityTable()));
}

function worstCard() {
  const fresh = report.findings.filter((finding) => !finding.known);
  const [title, findings, status, most] = [
    ["New causes", fresh, "new", NEW_SHOWN],
    ["The worst known causes", report.findings, "", OTHERS_SHOWN],
    ["Losses of accuracy", report.losses, "loss", OTHERS_SHOWN],
  ].find(([, own]) => own.length);
  const leads = byCause(findings).map(([first]) => first);
  const all = h("a", { href: link("findings", { status }) }, `See all ${showCount(leads.length)}`);
  const items = leads.slice(0, most).map((finding) => briefFinding(finding, { status }));
  return card(title, all, h("ul.briefs", items));
}

function severityTable() {
  const name = (word, meaning) => h("th", { scope: "row" }, h("b", word), h("small", meaning));
  const figure = (count, params, label) => {
    const attributes = { href: link("findings", params), "aria-label": `${count} ${label}` };
    const kind = params.status === "new" ? "a.fresh" : "a";
    return count ? h(kind, attributes, showCount(count)) : h("span.note", "0");
  };
  const rows = Object.entries(SEVERITIES).map(([severity, meaning]) => {
    const own = report.causes.filter((cause) => cause.severity === severity);
    const cells = ["new", "known"].map((status) => {
      const count = own.filter((cause) => cause.known === (status === "known")).length;
      return h("td.figure", figure(count, { severity, status }, `${status} ${severity}`));
    });
    return h("tr", name(severity, meaning), cells);
  });
  const losses = h(
    "tr",
    name("losses", "no digit right, but the error is small; they fail no run"),
    h("td.figure", { colspan: 2 }, figure(report.losses.length, { status: "loss" }, "losses")),
  );
  const head = ["Severity", "New", "Known"].map((text, i) =>
    h(i ? "th.figure" : "th", { scope: "col" }, text),
  );
  return h("table.data.severities", h("thead", h("tr", head)), h("tbody", rows, losses));
}
