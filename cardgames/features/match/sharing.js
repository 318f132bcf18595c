// @ts-check
// A challenge's link: for the device's share sheet where there is one, and always to copy.

import { h } from "../../ui/js/dom.js";
import { copyLink } from "../../ui/js/forms.js";

/**
 * @param {Screens.ShareLink} block
 * @param {{ words: Record<string, string>, notify: (text: string) => void }} app
 */
export function share(block, app) {
  const send = () =>
    navigator.share({ text: block.text, url: block.link }).catch((error) => {
      // Closing the sheet is no failure.
      if (error.name !== "AbortError") app.notify(app.words["copy-by-hand"]);
    });
  const button = h("button.button", { type: "button", "data-id": "share", on: { click: send } }, block.share);
  return h("div.sharing", null, "share" in navigator && button, copyLink(block, app));
}
