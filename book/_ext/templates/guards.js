{#- Runs first on every page, even where modules cannot, so it keeps to old JavaScript. -#}
(function () {
  {#- The theme's scripts stop dead where storage is blocked or full, and the menu with them.
      So a write fails quietly; comet/static/table/storage.js notices by reading it back. #}
  try {
    localStorage.getItem("mode");
    var store = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, value) {
      try { store.call(this, key, value); } catch (full) {}
    };
  } catch (blocked) {
    var nowhere = { getItem: function () { return null; }, setItem: function () {}, removeItem: function () {} };
    Object.defineProperty(window, "localStorage", { value: nowhere });
    Object.defineProperty(window, "sessionStorage", { value: nowhere });
  }

  {#- Firefox has :has() from 121, Chrome color-mix() from 111, and Safari streams from 16.4. #}
  var recent = window.DecompressionStream && CSS.supports("selector(:has(a))") && CSS.supports("color", "color-mix(in srgb, red, red)");
  var notice = location.protocol === "file:"
    ? "Opened from a file, the cards cannot move. In the site’s folder, run “python -m http.server -b 127.0.0.1”, then open http://127.0.0.1:8000/."
    : !recent && "This browser is too old for the card tables, though you can still read the book. They need Safari 16.4, Chrome 112, Firefox 121 or later.";
  if (notice) return addEventListener("DOMContentLoaded", function () {
    var box = document.createElement("p");
    box.className = "alert alert-warning d-print-none";
    box.setAttribute("role", "alert");
    box.textContent = notice;
    document.querySelector(".bd-article, .bd-search-container").insertAdjacentElement("afterbegin", box);
  });

  var classes = document.documentElement.classList;
  classes.add("cm-scripted");

  {#- A cached page can outlive its release's files. If one is missing and the host has a newer page, take that. #}
  var asking;
  addEventListener("error", function (event) {
    if (event.target.type === "module") classes.remove("cm-scripted");
    if (event.target === window || asking) return;
    asking = fetch(location.href, { cache: "reload" }).then(function (response) { return response.text(); }).then(function (page) {
      var release = /_release-\w+/.exec(page);
      if (release && !document.querySelector("[href*='" + release[0] + "']")) location.reload();
    }).catch(function () {}).then(function () { asking = null; });
  }, true);
})();
