// The browser's storage, which may be blocked or full: reading and writing never throw.

const PREFIX = "comet-cards:";

export function read(key, area = "localStorage") {
  try {
    return window[area].getItem(PREFIX + key);
  } catch {
    return null;
  }
}

// Says whether it worked. Writing null forgets the key.
export function write(key, text, area = "localStorage") {
  try {
    if (text === null) window[area].removeItem(PREFIX + key);
    else window[area].setItem(PREFIX + key, text);
    return window[area].getItem(PREFIX + key) === text;
  } catch {
    return false;
  }
}

export const writable = () => write("probe", "x") && write("probe", null);

export const CANNOT_SAVE =
  "This browser’s storage is blocked or full, so the page cannot save. You can carry on, but a reload will lose it.";
