// One situation of one op: the behaviours seen there, and an example of each.

import { environmentLabel, environmentRank, modeOf, part, report } from "./data.js";
import { h } from "./dom.js";
import { exampleBlock } from "./example.js";
import { spellingOf } from "./format.js";
import { alike, distinct, groupBy } from "./lists.js";
import { badge } from "./verdicts.js";

/**
 * A row for each op, situation and derivative, with its commonest behaviour first. Derivatives that
 * read the same share a row.
 */
export function situationRows(records) {
  const rows = [...groupBy(records, situationKey)].map(([key, own]) => {
    const { op, situation, derivative } = own[0];
    own.sort((a, b) => environmentRank(a.environment) - environmentRank(b.environment));
    const behaviours = [...groupBy(own, (record) => record.behaviour)]
      .sort(([, a], [, b]) => b.length - a.length)
      .map(([behaviour]) => behaviour);
    return { key, op, situation, derivative, records: own, behaviours, differs: differ(own) };
  });
  const order = (row) => report.derivatives.findIndex(({ name }) => name === row.derivative);
  const reading = (r) => [r.environment, r.spelling, r.behaviour, r.verdict, ...r.targets].join();
  return alike(rows, (row) => [row.op, row.situation]).flatMap((ofSituation) =>
    alike(
      ofSituation.sort((a, b) => order(a) - order(b)),
      (row) => row.records.map(reading).sort(),
    ).map((same) => ({ ...same[0], derivatives: same.map((row) => row.derivative) })),
  );
}

/** Spellings that all do the same two things, such as slopes of inf and -inf, agree. */
function differ(records) {
  const seen = records.flatMap((record) =>
    (record.targets.length ? record.targets : [""]).map((target) => ({ ...record, target })),
  );
  const repertoires = alike(seen, (one) => [one.environment, one.spelling, one.target]);
  return alike(repertoires, (own) => distinct(own.map((one) => one.behaviour)).sort()).length > 1;
}

function situationKey({ op, situation, derivative }) {
  return `${op}/${situation}/${derivative}`;
}

export function letterMark(number) {
  return h("b.letter", String.fromCharCode("A".charCodeAt(0) + (number % 26)));
}

export async function conventionPanel(records, key) {
  const [row] = situationRows(records.filter((record) => situationKey(record) === key));
  if (!row) return null;
  const examples = await part(`examples/${row.op}`);
  const sections = row.behaviours.map((behaviour, number) => {
    const same = row.records.filter((record) => record.behaviour === behaviour);
    return h(
      "section.behaviour-detail",
      h("h3", row.differs && letterMark(number), h("span.sentence", behaviour)),
      h("ul.reasons", same.map(conventionLine)),
      h("p.note", `An example, from ${environmentLabel(same[0].environment)}:`),
      exampleBlock(examples[same[0].example], row.derivative),
    );
  });
  return { title: [h("code", row.op), `: ${row.situation}, ${row.derivative}`], content: sections };
}

function conventionLine(record) {
  const { environment, targets, source, verdict } = record;
  const isAddress = /^https?:\/\/\S+$/.test(source);
  const spelling = record.call || spellingOf(record);
  return h(
    "li",
    badge(verdict),
    h(
      "div",
      h("b", environmentLabel(environment)),
      spelling && [" ", h("code", spelling)],
      h("small", targets.map(modeOf).join(", ")),
      source &&
        h("small", isAddress ? h("a", { href: source, rel: "noreferrer" }, source) : source),
    ),
  );
}
