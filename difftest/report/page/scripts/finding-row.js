// A finding as an item of a list.

import { causesById, environmentLabel, findingsById, modeOf } from "./data.js";
import { h, unseen } from "./dom.js";
import { placesOf, statusOf } from "./finding-filter.js";
import { spellingOf } from "./format.js";
import { distinct } from "./lists.js";
import { link } from "./route.js";
import { badge, mark } from "./verdicts.js";

export function briefFinding(finding, params) {
  const { id, op, framework, verdict, derivative, known, summary, scope } = finding;
  const about = [framework, spellingOf(finding), `${derivative} ${verdict}`, known && "known"];
  const name = h("a.cover", { href: link("findings", { ...params, id }) }, h("b", op));
  name.append(" ", h("small", about.filter(Boolean).join(" · ")));
  const modes = !scope && distinct(placesOf(finding).map((place) => place.mode)).join(", ");
  const seen = modes && h("small", `Seen under ${modes}`);
  const text = h("div", name, h("p", summary), reasonLine(finding), seen);
  return h("li", mark(verdict, known), text);
}

/** What the baseline says of its cause, unless that only repeats the summary. */
function reasonLine({ cause, summary }) {
  const reason = causesById.get(cause)?.reason;
  return reason && reason !== summary && h("p.note", reason);
}

export function rowOfList({ lead, item, href, status, notes, more }) {
  const name = [h("b", item.op), " ", h("span", item.framework), " "];
  name.push(spellingOf(item) && h("code", item.spelling));
  return h(
    "li.row",
    h("div.row-lead", lead),
    h(
      "div.row-body",
      h("a.cover.row-name", { href }, name, unseen(` ${item.id}`)),
      h("p", item.summary),
      reasonLine(item),
      h("small", notes.filter(Boolean).join(" · ")),
      more,
    ),
    h("div.row-end", status, h("code", item.id)),
  );
}

/** A cause's findings: the first in full, and a link to each of the others. */
export function causeRow(findings, params) {
  const [finding, ...others] = findings.toSorted((a, b) => a.known - b.known);
  const places = findings.flatMap(placesOf);
  const listed = (key) => distinct(places.map((place) => place[key])).join(", ");
  const cause = causesById.get(finding.cause);
  return rowOfList({
    lead: badge(finding.verdict, finding.known),
    item: finding,
    href: link("findings", { ...params, id: finding.id }),
    status: [cause && h("span.tag", cause.severity), statusTag(statusOf(finding))],
    notes: [
      cause?.gpu_only && "GPU only",
      ...["derivative", "mode", "dtype", "device"].map(listed),
      cause?.known_in && !cause.known && `known in ${cause.known_in}`,
      cause?.seen && `first seen ${cause.seen.first.date}`,
    ],
    more: others.length > 0 && relatives(others, params),
  });
}

export function relatives(findings, params) {
  const item = ({ id, op, spelling, derivative, verdict, trigger }) => {
    const call = spelling.split(".").at(-1);
    const name = [op, spellingOf({ op, spelling: call }) && `(${call})`, derivative, verdict];
    const href = link("findings", { ...params, id });
    return h("li", h("a", { href }, name.filter(Boolean).join(" ")), ` · ${trigger}`);
  };
  return h("ul.relatives", { "aria-label": "Of the same cause" }, findings.map(item));
}

/** It failed in the baseline or in an older run, and passes now. */
export function fixedRow(fixed) {
  const { environment, new_versions, old_versions } = fixed;
  const [before, now] = [old_versions, new_versions].map((versions) => versions?.join(", "));
  return rowOfList({
    lead: badge("match", false, "fixed"),
    item: { spelling: fixed.op, ...fixed },
    href: link("findings", { id: fixed.id }),
    status: findingsById.has(fixed.id) && !findingsById.get(fixed.id).gone && statusTag("partly"),
    notes: [
      `Since ${fixed.since}`,
      environment ? environmentLabel(environment) : versionNote(before, now),
      ...placeNotes(fixed),
    ],
  });
}

export function placeNotes({ targets, dtypes, devices }) {
  return [targets.map(modeOf), dtypes, devices].map((words) => words.join(", "));
}

export function versionNote(before, after) {
  return before === after || !before ? after : `${before} → ${after}`;
}

export function statusTag(status) {
  return h("span.tag", { class: `tag-${status}` }, status);
}
