// Shows the view that the address names.
//
// A view is a function of the address's parameters that returns, or promises, its `node` and
// `title`. It may add `update(params)`, which is called once the node is on the page and again
// whenever the parameters change; without it the view is built afresh each time.

import { accuracyView } from "./accuracy.js";
import { changesView } from "./changes.js";
import { conventionsView } from "./conventions.js";
import { findingsById, report } from "./data.js";
import { fill, h } from "./dom.js";
import { findingView } from "./finding.js";
import { findingsView } from "./findings.js";
import { fitGrid } from "./grid.js";
import { modelView } from "./model.js";
import { overviewView } from "./overview.js";
import { currentRoute, link } from "./route.js";
import { setUpTheme } from "./theme.js";

const VIEWS = new Map([
  ["overview", overviewView],
  ["findings", findingsView],
  ["conventions", conventionsView],
  ["accuracy", accuracyView],
  ["changes", changesView],
  ...(report.inspection ? [["model", modelView]] : []),
]);

const main = document.getElementById("view");
const scrollPositions = new Map();
let onShow = null;
let latestTurn = 0;

async function showRoute() {
  const turn = ++latestTurn;
  const { name, params } = resolveRoute();
  const build = name === "findings" && params.id ? findingView : VIEWS.get(name);
  main.ariaBusy = "true";
  try {
    if (onShow?.build === build && onShow.update) await onShow.update(params);
    else {
      const view = await build(params);
      if (turn === latestTurn) await mount({ ...view, build, name }, params);
    }
  } catch (error) {
    onShow = null;
    fill(main, h("h1", "This view could not be shown"), h("pre.message", String(error)));
    throw error;
  } finally {
    if (turn === latestTurn) main.ariaBusy = "false";
  }
}

/** `index.html#ID` is short for that finding's address. Anything unknown is the overview. */
function resolveRoute() {
  const { name } = currentRoute();
  if (name && !VIEWS.has(name)) {
    const isId = findingsById.has(name) || /^#[0-9a-f]{4,32}$/.test(location.hash);
    history.replaceState(null, "", isId ? link("findings", { id: name }) : link("overview"));
  }
  const route = currentRoute();
  return { name: route.name || (report.inspection ? "model" : "overview"), params: route.params };
}

async function mount(view, params) {
  const isFirst = onShow === null;
  const { stepped, visited } = history.state ?? {};
  const position = stepped ? scrollY : visited && scrollPositions.get(location.hash);
  const key = stepped && document.activeElement?.dataset.key;
  onShow = view;
  fill(main, view.node);
  document.title = `${view.title} · difftest`;
  for (const tab of document.querySelectorAll(".top nav a")) {
    tab.ariaCurrent = tab.hash === link(view.name) ? "page" : null;
  }
  scrollTo(0, 0);
  const focused = (key && main.querySelector(`[data-key="${key}"]`)) || main;
  if (!isFirst) focused.focus({ preventScroll: true });
  await view.update?.(params);
  if (position) scrollTo(0, position);
  history.replaceState({ ...history.state, stepped: false, visited: true }, "");
}

/** "/" goes to the search box, and a link with a `data-key` is followed on that key. */
function onShortcut(event) {
  const typing = event.target.matches("input, select, textarea");
  if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
  const search = event.key === "/" && main.querySelector(".search");
  const shortcut = [...main.querySelectorAll("a[data-key]")].find(
    (anchor) => anchor.dataset.key === event.key,
  );
  if (search) search.focus();
  else shortcut?.click();
  if (search || shortcut) event.preventDefault();
}

history.scrollRestoration = "manual";
addEventListener("hashchange", showRoute);
addEventListener("resize", fitGrid);
addEventListener("keydown", onShortcut);
addEventListener("click", () => scrollPositions.set(location.hash, scrollY), true);
document.getElementById("skip").addEventListener("click", () => main.focus());
setUpTheme(document.getElementById("theme"));
showRoute();
