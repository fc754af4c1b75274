// Filters, which write to the address and are set from it, and other shared pieces of a view.

import { announce, fill, h, unseen } from "./dom.js";
import { showCount } from "./format.js";
import { amend } from "./route.js";

export function searchBox(label) {
  const oninput = (event) => amend({ q: event.target.value });
  const attributes = { type: "search", name: "q", placeholder: label, "aria-label": label };
  return h("input.search", { ...attributes, autocomplete: "off", spellcheck: "false", oninput });
}

/** Options are values, or pairs of a value and its text. The first is the default. */
export function chooser(name, label, options) {
  const pairs = options.map((option) => (Array.isArray(option) ? option : [option, option]));
  const onchange = (event) => amend({ [name]: event.target.value });
  const choices = pairs.map(([value, text]) => h("option", { value: value || true }, text));
  return h("label.chooser", h("span", label), h("select", { name, onchange }, choices));
}

export function filterBy(name, label, values) {
  return chooser(name, label, [["", "all"], ...values]);
}

export function toggle(label, checked, onToggle) {
  const onchange = (event) => onToggle(event.target.checked);
  return h("label.toggle", h("input", { type: "checkbox", checked, onchange }), label);
}

export function setControls(bar, params) {
  for (const control of bar.querySelectorAll("input[name], select[name]")) {
    const value = params[control.name] ?? "";
    if (control.options) choose(control, value);
    else if (control.value !== value) control.value = value;
  }
}

/** An address from another run may name a value that this one lacks. It must still show. */
function choose(select, value) {
  if (value && ![...select.options].some((option) => option.value === value)) {
    select.append(h("option", { value }, value));
  }
  if (value) select.value = value;
  else select.selectedIndex = 0;
  select.parentElement.classList.toggle("set", select.selectedIndex > 0);
}

export function copyButton(label, textOf, kind = "") {
  const button = h("button.button", { type: "button", class: kind, onclick: copy }, label);
  async function copy() {
    const outcome = (await toClipboard(textOf(), button)) ? "Copied" : "Could not copy";
    button.style.minWidth = `${button.offsetWidth}px`;
    button.textContent = outcome;
    announce(outcome);
    setTimeout(() => fill(button, label), 1500);
  }
  return button;
}

async function toClipboard(text, button) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // There is no clipboard API on plain HTTP, which is how many CI servers show artifacts.
    const area = h("textarea.unseen", text);
    button.after(area);
    area.select();
    const copied = document.execCommand("copy");
    area.remove();
    button.focus();
    return copied;
  }
}

/** Put the first items into `list`, and return a button that adds more while there are any. */
export function paged(list, items, draw, size, atLeast = 0) {
  let shown = 0;
  const onclick = () => add(size)[0].querySelector("a, button, summary")?.focus();
  const more = h("button.button.more", { type: "button", onclick });
  function add(count) {
    const nodes = items.slice(shown, shown + count).map((item) => draw(item));
    for (const node of nodes) list.append(node);
    shown += nodes.length;
    const left = items.length - shown;
    more.hidden = left === 0;
    more.textContent = `Show ${Math.min(size, left)} more of ${showCount(left)}`;
    return nodes;
  }
  add(Math.max(size, atLeast));
  return more;
}

/** A box that scrolls sideways if it must, by keyboard too. */
export function scroller(label, ...content) {
  return h("div.scroller", { tabindex: 0, role: "group", "aria-label": label }, content);
}

export function dataTable(label, headings, rows) {
  const head = h(
    "tr",
    headings.map((text) => h("th", { scope: "col" }, text)),
  );
  const caption = h("caption", unseen(label));
  return scroller(label, h("table.data", caption, h("thead", head), h("tbody", rows)));
}

export function card(title, actions, ...content) {
  return h("section.card", h("header", h("h2", title), actions), content);
}

export function pageHead(title, text) {
  return h("header.page-head", h("h1", title), h("p", text));
}

export function alerts(title, advice, messages, kind) {
  if (!messages.length) return null;
  const items = messages.map((message) => h("li", message));
  const list = h("ul", { tabindex: 0, "aria-label": title }, items);
  return h("section.alert", { class: kind }, h("h2", title), advice && h("p", advice), list);
}

export function emptyNote(...content) {
  return h("p.empty", content);
}

/** Pairs of a term and its value; those without a value are left out. */
export function facts(pairs) {
  const given = pairs.filter(([, value]) => value);
  return h(
    "dl.facts",
    given.map(([term, value]) => [h("dt", term), h("dd", value)]),
  );
}
