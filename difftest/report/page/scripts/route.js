// The page's state is its address: `#/findings?verdict=wrong&id=3f9c`.

export function currentRoute() {
  const [, name, query] = /^#?\/?([^?]*)\??(.*)$/s.exec(location.hash);
  return { name, params: Object.fromEntries(new URLSearchParams(query)) };
}

export function link(name, params = {}) {
  const query = new URLSearchParams(Object.entries(params).filter(([, value]) => value));
  return `#/${name}${query.size ? `?${query}` : ""}`;
}

/** The current address with some parameters changed. */
export function linkHere(changes) {
  const { name, params } = currentRoute();
  return link(name || "overview", { ...params, ...changes });
}

/** Go to an address in place of this one, so that Back leaves both. */
export function stepTo(address) {
  history.replaceState({ stepped: true }, "", address);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** Undo the step that opened a panel, or else take its parameters out of the address. */
export function leavePanel(names) {
  const wasOpenedHere = history.state?.overView;
  history.replaceState({ ...history.state, overView: false }, "");
  if (wasOpenedHere) history.back();
  else amend(Object.fromEntries(names.map((name) => [name, ""])));
}

/** Change parameters without a step in the history, as a filter does. */
export function amend(changes) {
  history.replaceState(history.state, "", linkHere(changes));
  dispatchEvent(new HashChangeEvent("hashchange"));
}
