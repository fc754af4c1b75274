// A panel over the view, for what lies behind a cell. It is open while the address says so.

import { fill, h } from "./dom.js";

/** `onDismiss` is called when the reader closes it, and must take it out of the address. */
export function createDrawer(onDismiss) {
  const title = h("h2", { id: "drawer-title" });
  const body = h("div.drawer-body", { tabindex: 0, role: "group", "aria-label": "Details" });
  const close = h("button.button", { type: "button", onclick: onDismiss }, "Close");
  const node = h(
    "dialog.drawer",
    {
      "aria-labelledby": "drawer-title",
      onclose: () => wanted && !node.open && onDismiss(),
      onclick: (event) => event.target === node && onDismiss(),
    },
    h("div.drawer-head", title, close),
    body,
  );
  let wanted = null;

  /** Takes a promise of a title and content, or null to close. The last call wins. */
  async function show(promise) {
    wanted = promise;
    const panel = promise && (await promise);
    if (wanted !== promise || !node.isConnected) return;
    if (!panel) {
      wanted = null;
      node.close();
      return;
    }
    fill(title, panel.title);
    fill(body, panel.content);
    if (!node.open) node.showModal();
    body.scrollTop = 0;
  }
  return { node, show };
}
