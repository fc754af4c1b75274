// Building elements. Strings become text nodes: nothing on this page is ever parsed as HTML.

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

/** `h("a.button.small", {href}, "text")`. Children may be nested lists, null or false. */
export function h(selector, ...content) {
  const [tag, ...classes] = selector.split(".");
  return furnish(document.createElement(tag), classes, content);
}

export function svg(selector, ...content) {
  const [tag, ...classes] = selector.split(".");
  return furnish(document.createElementNS(SVG_NAMESPACE, tag), classes, content);
}

export function fill(element, ...children) {
  element.replaceChildren();
  return adopt(element, children);
}

export function announce(text) {
  document.getElementById("announcer").textContent = text;
}

/** Text for screen readers only. */
export function unseen(text) {
  return h("span.unseen", text);
}

function furnish(element, classes, content) {
  const attributes = content[0]?.constructor === Object ? content.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (present(value)) element.setAttribute(name, value === true ? "" : value);
  }
  if (classes.length) element.classList.add(...classes);
  return adopt(element, content);
}

function adopt(element, children) {
  for (const child of children.flat(Infinity)) if (present(child)) element.append(child);
  return element;
}

function present(value) {
  return value !== null && value !== undefined && value !== false && value !== "";
}
