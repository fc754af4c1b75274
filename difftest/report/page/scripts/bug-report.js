// A finding as Markdown, ready for the framework's issue tracker.

import { environmentOf, report } from "./data.js";
import { answerLabel, scopeOf, showList, showNumber } from "./format.js";
import { range } from "./lists.js";
import { groupedPeers } from "./peers.js";
import { groupedSightings } from "./sightings.js";
import { isWindow, sizeOf, windowText } from "./tensor.js";

export function bugReport(finding) {
  const { example, source, place } = finding;
  const inputs = [
    example.program,
    ...arrayLines(example.args, (key) => key),
    ...arrayLines(example.cotangent, (key) => `cotangent of ${key}`),
    ...arrayLines(example.tangent, (key) => `tangent of ${key}`),
    ...example.options,
  ];
  const answer = (arrays) => arrayLines(arrays, (key) => answerLabel(finding.derivative, key));
  const observed = [...answer(example.observed), example.message].filter(Boolean);
  const others = groupedPeers(finding).slice(1);
  const sections = [
    `## ${plainText(finding.summary)}`,
    plainText(scopeOf(finding)),
    "### To reproduce",
    source === null ? `Run the attached ${plainText(finding.repro)}.` : fenced([source], "python"),
    "### Input",
    fenced(inputs),
    example.expected.length && `### Expected\n\n${fenced(answer(example.expected))}`,
    `### Observed\n\n${fenced(observed.length ? observed : [finding.verdict])}`,
    "### Where it fails",
    bulletLines(groupedSightings(finding).map(sightingLine)),
    others.length && "### Other targets on the same input",
    bulletLines(others.map((peer) => `${peer.environment} (${peer.modes}): ${peer.verdict}`)),
    "### Environment",
    bulletLines(environmentLines(place)),
    finding.recurs === "flaky" && "It does not recur in every fresh process.",
    `Found by difftest ${report.run.difftest} (finding ${finding.id}, seed ${report.run.seed}).`,
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}

function sightingLine({ environment, modes, device, dtypes, derivatives, verdict }) {
  return `${environment} (${modes}) on ${device}, in ${dtypes}: ${derivatives} ${verdict}`;
}

function environmentLines({ environment, target, device, dtype }) {
  const {
    framework,
    version,
    python,
    numpy,
    hardware = {},
    flags = {},
  } = environmentOf(environment);
  return [
    `${framework} ${version}, run as ${target} in ${dtype}`,
    python && `Python ${python}, NumPy ${numpy}`,
    hardware[device] ? `${device}: ${hardware[device]}` : device,
    ...Object.entries(flags).map(([flag, value]) => `${flag}: ${value}`),
  ].filter(Boolean);
}

function arrayLines(arrays, labelOf) {
  return arrays.map(([key, tensor]) => {
    if (!tensor) return `${labelOf(key)} = None`;
    const shown = isWindow(tensor) ? `, only ${windowText(tensor)} shown` : "";
    const values = tensor.values.length ? nestedText(tensor.values, tensor.extent) : "[]";
    return `${labelOf(key)} = ${values}  # ${tensor.dtype}, shape ${showList(tensor.shape)}${shown}`;
  });
}

function nestedText(values, shape) {
  if (!shape.length) return showNumber(values[0]);
  const inner = shape.slice(1);
  const step = sizeOf(inner);
  return showList(range(shape[0]).map((i) => nestedText(values.slice(i * step), inner)));
}

/** The fence is longer than any run of backticks inside it. */
function fenced(lines, language = "text") {
  const text = lines.join("\n").trimEnd();
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}

function bulletLines(lines) {
  return lines.map((line) => `- ${plainText(line)}`).join("\n");
}

/** One line that Markdown shows as it is. An underscore inside a word needs no escape. */
function plainText(text) {
  return text
    .replace(/\s+/g, " ")
    .replace(/[\\`*<>[\]|&~$@]|(?<![a-z0-9])_|_(?![a-z0-9])/gi, "\\$&");
}
