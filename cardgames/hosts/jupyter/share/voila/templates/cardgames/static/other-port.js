// @ts-check
// The note that this tutor is not on its usual port stays until it is closed, in each tab.
(() => {
  const CLOSED = "cg-other-port-closed";
  const note = /** @type {HTMLElement} */ (document.getElementById("cg-other-port"));
  note.querySelector("button")?.addEventListener("click", () => {
    note.remove();
    sessionStorage.setItem(CLOSED, "yes");
  });
  if (sessionStorage.getItem(CLOSED)) note.remove();
})();
