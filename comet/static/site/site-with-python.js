// In place of site.js, on a page that needs Python. So a lesson loads none of this.

import "../table/live-blocks.js";
import { startLive } from "./live.js";
import { pageUrl, tables } from "./site.js";

for (const { element, data } of tables) {
  if (data.config) startLive(element, data, { pageUrl });
}
