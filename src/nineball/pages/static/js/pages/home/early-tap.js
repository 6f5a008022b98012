// No module, so it runs before the tiles show. Safari and Firefox show them while the page's
// modules still load; this marks the one tapped meanwhile, and setup.js then opens its form.
addEventListener("click", ({ target }) => {
  document.querySelector(".way[data-tapped]")?.removeAttribute("data-tapped");
  if (target instanceof Element) target.closest(".way")?.setAttribute("data-tapped", "");
});
