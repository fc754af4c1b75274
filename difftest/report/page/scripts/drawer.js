// A panel over the view, for what lies behind a cell. It is open while the address says so.

import { fill, h } from "./dom.js";
import { leavePanel } from "./route.js";

/** `names` are the parameters of the address that say what it shows. */
export function createDrawer(names) {
  const onDismiss = () => leavePanel(names);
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
  let wasSeenClosed = false;

  /** Takes a promise of a title and content, or null to close. The last call wins. */
  async function show(promise) {
    // A link makes an entry with no state. The entry before it is then this view, uncovered.
    if (promise && wasSeenClosed && !history.state) history.replaceState({ overView: true }, "");
    wasSeenClosed = !promise;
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
    if (!node.open) {
      focusOpener();
      node.showModal();
    }
    body.scrollTop = 0;
  }
  return { node, show };
}

/** A dialog hands the focus back to what had it, which after Back is not the link that opens it. */
function focusOpener() {
  if (document.activeElement?.hash === location.hash) return;
  document.querySelector(`main a[href="${CSS.escape(location.hash)}"]`)?.focus();
}
