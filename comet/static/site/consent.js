// Whether the reader has removed the offline copy. Then nothing is kept for offline until they ask.

import { read, write } from "../table/storage.js";

const KEY = "offline";

export const isDeclined = () => read(KEY) === "off";
export const setDeclined = (declined) => write(KEY, declined ? "off" : null);
