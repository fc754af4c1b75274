// One finding: what is wrong, on which input, what the others say, and how to reproduce it.

import { bugReport } from "./bug-report.js";
import { cellContents, cellTitle } from "./cell.js";
import { card, copyButton, dataTable, emptyNote, facts, pageHead } from "./controls.js";
import {
  causesById,
  environmentLabel,
  findingsById,
  modeOf,
  opsByName,
  part,
  report,
} from "./data.js";
import { h } from "./dom.js";
import { exampleBlock } from "./example.js";
import { matchingFindings, statusOf } from "./finding-filter.js";
import { relatives, statusTag } from "./finding-row.js";
import { scopeOf, showCount, spellingOf } from "./format.js";
import { highlighted } from "./highlight.js";
import { peerTable } from "./peers.js";
import { link, stepTo } from "./route.js";
import { groupedSightings } from "./sightings.js";
import { badge, SEVERITIES } from "./verdicts.js";

const RECURRENCE = {
  always: "every time, in fresh processes",
  flaky: "only sometimes, in fresh processes",
  untried: "not tried in a fresh process",
};

export async function findingView({ id: wanted, ...filters }) {
  const id = causesById.get(wanted)?.findings[0] ?? wanted;
  if (!findingsById.has(id)) return absentFinding(id);
  const finding = { ...findingsById.get(id), ...(await part(`finding/${id}`)) };
  const { op, framework, verdict, known, place } = finding;
  const where = `${environmentLabel(place.environment)} ${modeOf(place.target)}`;
  const node = [
    await findingNavigation(id, filters),
    h(
      "header.finding-head",
      h(
        "div",
        h("p.tags", badge(verdict, known), statusTag(statusOf(finding)), findingName(finding)),
        h("h1", finding.summary),
        scopeOf(finding) && h("p.scope", scopeOf(finding)),
      ),
      h(
        "p.actions",
        copyButton("Copy as bug report", () => bugReport(finding), "primary"),
        copyButton("Copy link", () => new URL(link("findings", { id }), location.href).href),
      ),
    ),
    finding.gone && h("p.baseline-note", h("b", "Fixed. "), "This is how the older run saw it."),
    finding.reason && h("p.baseline-note", h("b", "In the baseline: "), finding.reason),
    h(
      "div.finding",
      h(
        "div.stack",
        card(
          finding.shrunk ? "The smallest case found" : "The case",
          h("span.note", `${where} · ${place.device} · ${place.dtype}`),
          exampleBlock(finding.example, finding.derivative, verdict),
        ),
        finding.comparison.peers.length > 1 &&
          card("Other targets on the same input", null, h("div.answers", peerTable(finding))),
        reproCard(finding),
      ),
      h("div.side", causeCard(finding), aboutCard(finding), sightingsCard(finding)),
    ),
  ];
  return { node, title: `${op} in ${framework}: ${verdict}` };
}

function absentFinding(id) {
  const fixed = report.fixed.find((entry) => entry.id === id);
  const title = fixed ? "This finding is fixed" : "No such finding";
  const text = fixed ? `Its case now passes. ${fixed.summary}` : `This run has no finding ${id}.`;
  const all = h("a", { href: link("findings") }, "See all findings");
  return { node: [pageHead(title, text), all], title };
}

function findingName(finding) {
  const spelling = spellingOf(finding);
  return h(
    "span",
    h("b", finding.op),
    ` in ${finding.framework}`,
    spelling && [", as ", h("code", spelling)],
  );
}

/** Through the findings of the cell that it was opened from, or else of the filtered list. */
async function findingNavigation(id, filters) {
  const { from, ...cell } = filters;
  const list = from ? (await cellContents(cell)).findings : matchingFindings(filters);
  const at = list.findIndex((finding) => finding.id === id);
  const step = (to, text, key) => {
    if (!list[to]) return null;
    const href = link("findings", { ...filters, id: list[to].id });
    const onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      stepTo(href);
    };
    return h("a.button", { href, onclick, "data-key": key, title: `Key: ${key}` }, text);
  };
  return h(
    "nav.crumbs",
    { "aria-label": "Findings" },
    from
      ? h("a", { href: link("overview", cell) }, "← ", cellTitle(cell))
      : h("a", { href: link("findings", filters) }, "← Findings"),
    at >= 0 &&
      h(
        "span.actions",
        h("span.note", `${showCount(at + 1)} of ${showCount(list.length)}`),
        step(at - 1, "Previous", "k"),
        step(at + 1, "Next", "j"),
      ),
  );
}

function reproCard({ source, repro, gone }) {
  const isLocal = !gone && /^\w[\w./-]*$/.test(repro);
  const file = isLocal ? h("a", { href: repro }, repro) : h("code", repro);
  if (source === null) {
    return card(
      "Repro",
      null,
      emptyNote("The script is too long for this page. It is ", file, "."),
    );
  }
  const actions = h(
    "span.actions",
    file,
    copyButton("Copy repro", () => source),
  );
  const box = { tabindex: 0, role: "group", "aria-label": "Repro script" };
  return card("Repro", actions, h("pre.source", box, h("code", highlighted(source))));
}

function causeCard(finding) {
  const cause = !finding.gone && causesById.get(finding.cause);
  if (!cause) return null;
  const others = cause.findings.filter((id) => id !== finding.id).map((id) => findingsById.get(id));
  const { upstream, seen } = cause;
  const night = ({ date, versions }) => `${date}, in ${versions.join(", ")}`;
  return card(
    "Cause",
    null,
    facts([
      ["Id", h("code", cause.id)],
      ["Severity", `${cause.severity}: ${SEVERITIES[cause.severity]}`],
      ["Device", cause.gpu_only && "only the GPU: the same case does not fail on the CPU"],
      ["Known in", cause.known_in],
      ["First seen", seen && night(seen.first)],
      ["Last seen", seen && night(seen.last)],
      ["Nights", seen && showCount(seen.nights)],
      ["Upstream", /^https?:\/\//.test(upstream) ? h("a", { href: upstream }, upstream) : upstream],
    ]),
    others.length > 0 && [h("h3", "One fix would also end"), relatives(others, {})],
  );
}

function aboutCard(finding) {
  const { op } = finding;
  const opLink = opsByName.has(op) ? h("a", { href: link("overview", { op }) }, op) : op;
  return card(
    "About",
    null,
    facts([
      ["Id", h("code", finding.id)],
      ["Op", opLink],
      ["Spelling", spellingOf(finding)],
      ["Calls", finding.natives.join(", ")],
      ["Derivative", finding.derivative],
      ["Trigger", finding.trigger],
      ["Failed checks", showCount(finding.checks)],
      ["Recurs", RECURRENCE[finding.recurs]],
    ]),
    h("pre.command", `difftest replay RESULTS ${finding.id}`),
  );
}

function sightingsCard(finding) {
  const rows = groupedSightings(finding).map((group) =>
    h(
      "tr",
      h(
        "td",
        h("b", group.environment),
        h("div", group.modes),
        h("small", `${group.dtypes} · ${group.device}`),
        group.error && h("small", group.error),
      ),
      h(
        "td",
        h(
          "div.tally",
          badge(group.verdict, group.known),
          h("small", group.derivatives, group.known && " · known"),
        ),
      ),
    ),
  );
  return card("Where it was seen", null, dataTable("Sightings", ["Target", "Verdict"], rows));
}
