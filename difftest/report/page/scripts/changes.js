// What changed since an older run.

import { alerts, card, dataTable, emptyNote, paged, pageHead } from "./controls.js";
import { modeOf, part, report } from "./data.js";
import { h } from "./dom.js";
import { exampleBlock } from "./example.js";
import { fixedRow, placeNotes, rowOfList, statusTag, versionNote } from "./finding-row.js";
import { plural, showCount, showTime, spellingOf } from "./format.js";
import { distinct } from "./lists.js";
import { link } from "./route.js";
import { badge } from "./verdicts.js";

const CHANGES_PER_PAGE = 50;

export async function changesView() {
  const changes = await part("changes");
  if (!changes) {
    const text = "This report is of one run. To compare two, use difftest diff.";
    return { node: pageHead("Changes", text), title: "Changes" };
  }
  const sections = [
    ["New findings", changes.new, cameRow, "new"],
    ["Fixed findings", report.fixed, fixedRow, "fixed"],
    ["Changed conventions", changes.changed, changedRow, "changed"],
    ["Lost coverage", changes.lost, lostRow, "lost"],
  ];
  const cards = sections
    .filter(([, items]) => items.length)
    .map(([title, items, draw]) => {
      const list = h("ul.rows");
      const count = h("span.count", showCount(items.length));
      return card([title, " ", count], null, list, paged(list, items, draw, CHANGES_PER_PAGE));
    });
  const [before, after] = [changes.old, report.run].map((run) => showTime(run.timing.started));
  const tiles = sections.map(([, items, , word]) =>
    h("div.tile", h("strong", showCount(items.length)), " ", word),
  );
  const node = [
    h(
      "header.hero",
      h("div", h("h1", "Changes"), h("p", `From the run of ${before} to that of ${after}`)),
      h("div.tiles", tiles),
    ),
    alerts("Read the comparison with care", "", report.comparison.warnings),
    h(
      "div.finding",
      h("div.stack", cards.length ? cards : h("div.card", emptyNote("Nothing changed."))),
      h("div.side", card("The two runs", null, runsTable(changes.old, report.run))),
    ),
  ];
  return { node, title: "Changes" };
}

function runsTable(before, after) {
  const environments = [...before.environments, ...after.environments];
  const versionsOf = (framework) => (run) =>
    run.environments
      .filter((environment) => environment.framework === framework)
      .map((environment) => environment.version)
      .join(", ") || "none";
  const traits = [
    ...distinct(environments.map((e) => e.framework)).map((name) => [name, versionsOf(name)]),
    ["Seed", (run) => String(run.seed)],
    ["Profile", (run) => run.profile],
    ["Devices", (run) => run.devices.join(", ")],
  ];
  const rows = traits.map(([name, read]) => {
    const [was, now] = [read(before), read(after)];
    const cells = [h("td", was), h("td", was === now ? now : h("b", now))];
    return h("tr", h("th", { scope: "row" }, name), cells);
  });
  return dataTable("The two runs", ["What", "Before", "Now"], rows);
}

function cameRow(change) {
  return rowOfList({
    lead: badge(change.verdict, change.known),
    item: change,
    href: link("findings", { id: change.id }),
    status: statusTag(change.known ? "known" : change.elsewhere ? "spread" : "new"),
    notes: [
      versionNote(change.old_versions.join(", "), change.new_versions.join(", ")),
      change.derivative,
      ...placeNotes(change),
    ],
  });
}

function changeName(change) {
  const spelling = spellingOf(change) && h("code", change.spelling);
  return h("div.row-name", h("b", change.op), " ", h("span", change.framework), " ", spelling);
}

function changedRow(change) {
  const modes = change.targets.map(modeOf).join(", ");
  const versions = versionNote(change.old_version, change.new_version);
  const examples = h("details", h("summary", "Examples"));
  const addExamples = () =>
    examples.append(
      h("p.note", `Before: ${change.old_behaviour}`),
      exampleBlock(change.old_example, change.derivative),
      h("p.note", `Now: ${change.new_behaviour}`),
      exampleBlock(change.new_example, change.derivative),
    );
  examples.addEventListener("toggle", addExamples, { once: true });
  return h(
    "li.row",
    h("div.row-lead", badge("convention", false, "changed")),
    h(
      "div.row-body",
      changeName(change),
      h("p", `Before: ${change.old_behaviour}. Now: `, h("b", change.new_behaviour), "."),
      h("small", [versions, change.situation, change.derivative, modes].join(" · ")),
      examples,
    ),
  );
}

function lostRow(lost) {
  const notes = [lost.old_version, lost.derivatives.join(", "), ...placeNotes(lost)];
  const hidden = `Findings that were seen here, and may be here still: ${lost.findings.join(", ")}`;
  return h(
    "li.row",
    h("div.row-lead", badge("unsupported", false, plural(lost.checks, "check"))),
    h(
      "div.row-body",
      changeName(lost),
      h("p.sentence", lost.reason),
      h("small", notes.join(" · ")),
      lost.findings.length > 0 && h("small", hidden),
    ),
  );
}
