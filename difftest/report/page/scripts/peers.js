// The table of what the reference and each target answered on a finding's input.

import { dataTable } from "./controls.js";
import { environmentLabel, modeOf, runDevices } from "./data.js";
import { h } from "./dom.js";
import { answerLabel, digitsToTellApart, showCount, showList, showNumber } from "./format.js";
import { alike, distinct } from "./lists.js";
import { badge, verdicts } from "./verdicts.js";

/** Targets of one environment that gave the same answer share a line. The finding's own is first. */
export function groupedPeers({ comparison, place }) {
  return alike(comparison.peers, ({ target, ...rest }) => rest).map((same) => {
    const { environment, device, dtype } = same[0];
    const notes = [runDevices.length > 1 && device, dtype !== place.dtype && dtype];
    const modes = distinct(same.map((peer) => modeOf(peer.target))).join(", ");
    return {
      ...same[0],
      environment: environmentLabel(environment),
      modes: [modes, ...notes].filter(Boolean).join(" · "),
    };
  });
}

export function peerTable(finding) {
  const { elements, expected, total } = finding.comparison;
  const peers = groupedPeers(finding);
  const failing = peers.filter((peer) => peer.values && verdicts.get(peer.verdict).fails);
  const digits = Math.max(...failing.map((peer) => digitsForLine(peer.values, expected)), 4);
  const valueCells = (values) => values.map((value) => h("td.figure", showAnswer(value, digits)));
  const headings = elements.map(([name, index]) =>
    h(
      "code.figure",
      { title: answerLabel(finding.derivative, name) },
      index.length ? `${name}${showList(index)}` : name,
    ),
  );
  const reference = h("tr.reference", h("th", { scope: "row" }, h("b", "Reference")), h("td"));
  reference.append(...valueCells(expected));
  const rows = peers.map((peer, i) =>
    h(
      "tr",
      h("th", { scope: "row" }, h("b", peer.environment), h("small", peer.modes)),
      h("td", badge(peer.verdict, i === 0 && finding.known)),
      peer.values && elements.length
        ? valueCells(peer.values)
        : h("td.remark", { colspan: elements.length || 1 }, h("div", peer.message)),
    ),
  );
  const names = distinct(elements.map(([name]) => answerLabel(finding.derivative, name)));
  const share = elements.length < total && `: ${elements.length} of ${showCount(total)} elements`;
  return [
    elements.length > 0 && h("p.note", `The ${names.join(" and the ")}`, share, "."),
    dataTable(
      "Answers on the same input",
      ["Target", "Verdict", ...(elements.length ? headings : ["Message"])],
      [elements.length > 0 && reference, rows],
    ),
  ];
}

/** Enough digits for the line to differ from the reference's somewhere. */
function digitsForLine(values, expected) {
  const differing = values
    .map((value, i) => [value, expected[i]])
    .filter(([a, b]) => showNumber(a) !== showNumber(b));
  return differing.length ? Math.min(...differing.map((pair) => digitsToTellApart([pair]))) : 0;
}

function showAnswer(value, digits) {
  if (value === null) return "none";
  return value.shape ? `shape ${showList(value.shape)}` : showNumber(value, digits);
}
