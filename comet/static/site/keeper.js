// Keeps an activity's state in the browser. The text is Python's: this only stores it, and
// hands it back on a reload or when another tab has changed it.

import { read, writable, write } from "../table/storage.js";

export class Keeper {
  constructor(name) {
    this.name = name;
    this.lastDraft = `${name}-draft`;
  }

  // For an activity that has just started, and knows nothing of what is stored.
  reset() {
    this.known = null;
    this.works = writable();
    this.draft = read(this.name, "sessionStorage") || read(this.lastDraft) || "";
    this.drafted = false;
  }

  get behind() {
    return ![null, this.known].includes(read(this.name));
  }

  // The actions that bring the activity up to date with what is stored.
  *catchUp() {
    if (this.behind) yield { do: "restore", value: (this.known = read(this.name)) };
    if (this.draft && !this.drafted) yield { do: "restore-draft", value: this.draft };
    this.drafted = true;
  }

  // A view with no `save` leaves the stored text alone. A `draft` is this tab's own. The latest of
  // any tab outlives it, for a tab that opens with none, and only its owner clears it.
  keep({ save, draft }) {
    if (save != null && save !== this.known && (this.works = write(this.name, save))) this.known = save;
    if (draft == null || draft === this.draft) return;
    write(this.name, draft, "sessionStorage");
    if (draft || read(this.lastDraft) === this.draft) write(this.lastDraft, draft || null);
    this.draft = draft;
  }
}
