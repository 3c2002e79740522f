// Runs before a page is first painted, even where modules cannot, so it keeps to plain syntax.
{
  const root = document.documentElement;
  const dark = matchMedia("(prefers-color-scheme: dark)");

  const stored = (key) => {
    try {
      return (localStorage.getItem(key) || "").trim().toLowerCase();
    } catch (_blocked) {
      return "";
    }
  };

  // A reader who has results but never chose a course has been learning both variants.
  const course = () => {
    const chosen = stored("comet-cards:course");
    if (["chips", "points", "both"].includes(chosen)) return chosen;
    if (/"drills":\s*\{\s*"/.test(stored("comet-cards:progress"))) return "both";
    return stored("comet-cards:variant") === "points" ? "points" : root.dataset.course || "chips";
  };

  const follow = () => {
    const mode = stored("mode");
    root.dataset.theme = mode === "dark" || (mode !== "light" && dark.matches) ? "dark" : "light";
    if (root.dataset.course === course()) return;
    root.dataset.course = course();
    dispatchEvent(new Event("comet-course"));
  };
  follow();
  for (const type of ["storage", "pageshow"]) addEventListener(type, follow);
  dark.addListener(follow);

  // Firefox has :has() from 121, Chrome color-mix() from 111, and Safari streams from 16.4.
  const recent =
    window.DecompressionStream &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color", "color-mix(in srgb, red, red)");
  if (location.protocol === "file:") root.dataset.trouble = "file";
  else if (!recent) root.dataset.trouble = "old";
  else root.classList.add("cm-scripted");

  // The page is shown once its fonts are decoded and its tables drawn, so nothing is seen to shift.
  // Only a slow connection outlasts the timer.
  const arrive = () => root.removeAttribute("data-arriving");
  root.setAttribute("data-arriving", "");
  setTimeout(arrive, 2500);
  addEventListener("DOMContentLoaded", () => {
    const faces = [...document.fonts].map((face) => face.load());
    Promise.all(faces).then(arrive, arrive);
  });

  // A cached page can outlive its release's files. If one is missing and the host has a newer page, take that.
  let asking = false;
  const lookForNewer = async (event) => {
    if (event.target.type === "module") root.classList.remove("cm-scripted");
    if (event.target === window || asking || root.dataset.trouble) return;
    asking = true;
    try {
      const page = await (await fetch(location.href, { cache: "reload" })).text();
      const release = /_release-\w+/.exec(page);
      if (release && !document.querySelector(`[href*="${release[0]}"]`)) location.reload();
    } catch (_offline) {}
    asking = false;
  };
  addEventListener("error", lookForNewer, true);
}
