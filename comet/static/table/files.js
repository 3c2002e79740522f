// Files and text, to and from the reader's device.

export function download({ name, type, text }) {
  const url = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

// The chosen file as base64, cut one byte past the limit so that Python can refuse it quickly.
export async function uploaded(input, limit) {
  const bytes = new Uint8Array(await input.files[0].slice(0, limit + 1).arrayBuffer());
  input.value = "";
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

// Copies a field's text, and gives the outcome in words. The clipboard needs https and permission:
// without them the field is shown, selected.
export async function copyFrom(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return "Copied";
  } catch {
    field.hidden = false;
    field.select();
    return "Copy the selected text";
  }
}
