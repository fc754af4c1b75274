// What `locate` found: the faults, the tree of modules, and what was not checked.

import { alerts, card, pageHead } from "./controls.js";
import { report } from "./data.js";
import { h } from "./dom.js";
import { statusTag } from "./finding-row.js";
import { plural, showCount } from "./format.js";
import { sum } from "./lists.js";
import { link } from "./route.js";
import { badge } from "./verdicts.js";

export function modelView() {
  const { name, modules, faults, unchecked } = report.inspection;
  const { ops, judged, sampled } = totalsOf(modules);
  const title = `${faults.length ? plural(faults.length, "fault") : "No faults"} in ${name}`;
  const part = sampled ? `, ${showCount(sampled)} of them on a part of their large tensors` : "";
  const line = `Judged ${showCount(judged)} of the ${plural(ops, "op")} that carry a gradient`;
  const node = [
    pageHead(title, `${line}${part}.`),
    alerts("What kept the run from completing", "", report.run.problems),
    h(
      "div.model",
      faults.length > 0 && card("Faults", null, h("ul.rows", faults.map(faultRow))),
      card("Modules", null, h("ul.tree", moduleBranch(modules[0]))),
      unchecked.length > 0 && card("Not checked", null, h("ul.rows", unchecked.map(uncheckedRow))),
      alerts("Notes", "", report.run.notes, "calm"),
    ),
  ];
  return { node, title };
}

function totalsOf(modules) {
  const total = (key) => sum(modules.map((module) => module[key]));
  return { ops: total("ops"), judged: total("judged"), sampled: total("sampled") };
}

function siteText({ op, module, file, line }) {
  return `${op}${module ? ` in ${module}` : ""}${file ? `, ${file}:${line}` : ""}`;
}

function faultRow(fault) {
  const { id, op, verdict, known, reason, file, line, modules, counterpart, agreed } = fault;
  const notes = [
    modules.some(Boolean) && `In ${modules.map((path) => path || "the model itself").join(", ")}`,
    counterpart && `In the reference: ${siteText(counterpart)}`,
    agreed && `Last agreed: ${agreed.map(siteText).join(" and ")}`,
    fault.known_cause && `A known cause, ${fault.known_cause}`,
  ];
  const name = [h("b", op), " ", h("code", `${file}:${line}`)];
  return h(
    "li.row",
    h("div.row-lead", badge(verdict, known)),
    h(
      "div.row-body",
      h("a.cover.row-name", { href: link("findings", { id }) }, name),
      h("p", reason),
      notes.filter(Boolean).map((note) => h("small", note)),
    ),
    h("div.row-end", statusTag(known ? "known" : "new"), h("code", id)),
  );
}

function uncheckedRow(one) {
  return h(
    "li.row",
    h("div.row-lead", h("span.badge.tone-imprecise", "not checked")),
    h("div.row-body", h("b", siteText(one)), h("p", one.reason)),
    h("div.row-end", plural(one.calls, "call")),
  );
}

/** Open at the top, and along the way to each fault. */
function moduleBranch(module) {
  const { modules, faults, name } = report.inspection;
  const { path } = module;
  const isInside = (other) => !path || other === path || other.startsWith(`${path}.`);
  const inside = modules.filter((other) => isInside(other.path));
  const depth = (other) => (other ? other.split(".").length : 0);
  const children = inside.filter((other) => depth(other.path) === depth(path) + 1);
  const { ops, judged } = totalsOf(inside);
  const within = faults.filter((fault) => fault.modules.some(isInside));
  const own = within.filter((fault) => fault.modules.includes(path));
  const deeper = within.length - own.length;
  const label = [
    h("b", path.split(".").at(-1) || name),
    path && h("span.kind", module.type),
    own.map((fault) => badge(fault.verdict, fault.known, `${fault.op}: ${fault.verdict}`)),
    deeper > 0 && h("span.inside", `${plural(deeper, "fault")} inside`),
    h(
      "span.judged",
      { class: judged < ops ? "short" : null },
      ops ? `${showCount(judged)} of ${plural(ops, "op")} judged` : "no op with a gradient",
    ),
  ];
  if (!children.length) return h("li", h("div.twig", label));
  const open = !path || within.length > 0;
  const summary = h("summary", h("span.twig", label));
  return h("li", h("details", { open }, summary, h("ul", children.map(moduleBranch))));
}
