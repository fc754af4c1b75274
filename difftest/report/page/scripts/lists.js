// Small operations on lists.

export function distinct(items) {
  return [...new Set(items)];
}

/** A Map from each key to its items, in the order of first appearance. */
export function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.has(key)) groups.get(key).push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The lists of items that agree in everything that `traitsOf` returns. */
export function alike(items, traitsOf) {
  return [...groupBy(items, (item) => JSON.stringify(traitsOf(item))).values()];
}

export function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

export function range(length) {
  return Array.from({ length }, (_, i) => i);
}

// What people type, and what results.json calls it.
const SEARCH_SYNONYMS = [
  [/^pytorch\b/, "torch"],
  [/^paddlepaddle\b/, "paddle"],
  [/^tensorflow\./, "tf."],
  [/^jnp\./, "jax.numpy."],
  [/^f\./, "torch.nn.functional."],
  [/^tf$/, "tensorflow"],
];

/** A test for text that holds every word of the query. */
export function searchFor(query) {
  const words = (query ?? "").toLowerCase().split(/\s+/).filter(Boolean);
  const forms = words.map((word) => [
    word,
    ...SEARCH_SYNONYMS.map((pair) => word.replace(...pair)),
  ]);
  return (text) => {
    const lower = words.length ? text.toLowerCase() : "";
    return forms.every((own) => own.some((word) => lower.includes(word)));
  };
}
