// Colours Python source.

import { h } from "./dom.js";

const LONGEST_LINE = 400;
const PYTHON_KEYWORDS =
  "and as assert break class continue def del elif else except finally for from global if " +
  "import in is lambda nonlocal not or pass raise return try while with yield None True False";
const PYTHON_TOKENS = new RegExp(
  [
    /(?<comment>#.*)/.source,
    /(?<string>"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')/.source,
    `(?<keyword>\\b(?:${PYTHON_KEYWORDS.replaceAll(" ", "|")})\\b)`,
    /(?<call>@[\w.]+|\b[A-Za-z_]\w*(?=\())/.source,
    /(?<number>\b\d[\d_]*\.?\d*(?:e[-+]?\d+)?)/.source,
  ].join("|"),
  "g",
);

/** Text and spans. Very long lines, which are packed arrays, are cut for display. */
export function highlighted(source) {
  const text = source
    .trimEnd()
    .split("\n")
    .map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, 160)}…${line.slice(-40)}` : line))
    .join("\n");
  const pieces = [];
  let end = 0;
  for (const match of text.matchAll(PYTHON_TOKENS)) {
    const [kind] = Object.entries(match.groups).find(([, token]) => token !== undefined);
    pieces.push(text.slice(end, match.index), h(`span.py-${kind}`, match[0]));
    end = match.index + match[0].length;
  }
  return [...pieces, text.slice(end)];
}
