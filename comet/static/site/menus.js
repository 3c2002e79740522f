// Opens and closes the menus in the page's header, as Bootstrap's script would.

function open(wanted) {
  for (const button of document.querySelectorAll("[data-bs-toggle=dropdown]")) {
    button.setAttribute("aria-expanded", button.classList.toggle("show", button === wanted));
  }
}

addEventListener("click", ({ target }) => open(target.closest("[data-bs-toggle=dropdown]:not(.show)")));
addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  document.querySelector("[data-bs-toggle=dropdown].show")?.focus();
  open(null);
});
