// Offers a backup, if the browser may delete its storage. Pages with no Python show this too.

import { h } from "./dom.js";
import { mayBeDeleted } from "./storage.js";
import { prose } from "./text.js";

// storage.js shows or hides it again when it learns whether the browser will keep the storage.
export const backupOffer = ({ text, button: link }, host, { button }) =>
  h(
    "div",
    { class: "cm-backup-offer", hidden: !(host.pageUrl && mayBeDeleted) },
    host.pageUrl && h("div", { class: "cm-group cm-stack" }, h("p", {}, prose(text)), button(link, host)),
  );
