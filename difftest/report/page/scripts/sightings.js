// A finding's sightings, folded into as few lines as say the same.

import { environmentLabel, modeOf, runDtypes } from "./data.js";
import { alike } from "./lists.js";

export function groupedSightings(finding) {
  const single = finding.sightings.map((sighting) => ({
    environment: environmentLabel(sighting.environment),
    device: sighting.device,
    verdict: sighting.verdict,
    error: sighting.error,
    known: finding.known || sighting.known,
    modes: modeOf(sighting.target),
    dtypes: sighting.dtype,
    derivatives: sighting.derivative,
  }));
  return ["dtypes", "modes", "derivatives"].reduce(foldAlong, single);
}

function byDtype(a, b) {
  return runDtypes.indexOf(a) - runDtypes.indexOf(b);
}

/** Join the lines that differ only in one field, so that no line claims a place not seen. */
function foldAlong(lines, field) {
  return alike(lines, (line) => ({ ...line, [field]: null })).map((same) => {
    const values = [...new Set(same.map((line) => line[field]))];
    return { ...same[0], [field]: (field === "dtypes" ? values.sort(byDtype) : values).join(", ") };
  });
}
