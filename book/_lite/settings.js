// What the build tells this page, and the addresses that follow from it.

export const SETTINGS = JSON.parse(document.getElementById("comet-settings").textContent);
export const APP = document.body.dataset.notebook; // "notebooks", "tree", "edit" or "consoles"
export const KERNEL_PLUGIN = "@jupyterlite/pyodide-kernel-extension:kernel";
export const LITE = new URL("..", import.meta.url);

export const notebookAddress = (path) => new URL(`notebooks/index.html?path=${encodeURIComponent(path)}`, LITE).href;

// The page of the site that a notebook or a Markdown file is built into.
export function pageAddress(path) {
  const name = path.replace(/\.\w+$/, "");
  return new URL(`../book/${name === "contents" ? "index" : name}.html`, LITE).href;
}
