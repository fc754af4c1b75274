// The run's data: an index that is read at once, and parts that are unpacked when needed.

import { distinct } from "./lists.js";

export const report = JSON.parse(document.getElementById("index").textContent);
export const findingsById = new Map(
  [...report.gone, ...report.losses, ...report.findings].map((finding) => [finding.id, finding]),
);
export const causesById = new Map(report.causes.map((cause) => [cause.id, cause]));
export const opsByName = new Map(report.ops.map((op) => [op.name, op]));
export const runDtypes = distinct(report.slots.map((slot) => slot.dtype));
export const runDerivatives = distinct(report.slots.map((slot) => slot.derivative));
export const runDevices = distinct(report.columns.map((column) => column.device));

const environmentsByName = new Map(report.run.environments.map((e) => [e.name, e]));
const environmentOrder = distinct(report.columns.map((column) => column.environment));
const unpackedParts = new Map();
let packedParts = null;

/** The named part, or null if the report has none. */
export function part(name) {
  packedParts ??= JSON.parse(document.getElementById("parts").textContent);
  if (!Object.hasOwn(packedParts, name)) return Promise.resolve(null);
  if (!unpackedParts.has(name)) unpackedParts.set(name, unpack(packedParts[name]));
  return unpackedParts.get(name);
}

function unpack(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).json();
}

export function environmentOf(name) {
  return environmentsByName.get(name) ?? { name, framework: name, version: "" };
}

/** "torch 2.13.0", or the environment's own name where that would not tell it from another. */
export function environmentLabel(name) {
  const { framework, version } = environmentOf(name);
  const twins = report.run.environments.filter(
    (other) => other.framework === framework && other.version === version,
  );
  return twins.length === 1 ? `${framework} ${version}` : name;
}

/** The distinct names, in the order of the grid. */
export function inGridOrder(names) {
  return distinct(names).sort((a, b) => environmentRank(a) - environmentRank(b));
}

export function environmentRank(name) {
  if (!environmentOrder.includes(name)) environmentOrder.push(name);
  return environmentOrder.indexOf(name);
}

export function frameworkOf(target) {
  return target.split(".")[0];
}

export function modeOf(target) {
  return target.slice(target.indexOf(".") + 1);
}
