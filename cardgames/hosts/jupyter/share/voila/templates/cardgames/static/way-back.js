// Binder or a hub has stopped the whole server, so a reload would lose the page. The tutor sent
// a link to a new one with its last screen. With null, the offer is taken away.
window.cardgamesWayBack = (offer) => {
  const shown = document.getElementById("cg-way-back");
  if (!offer) return shown?.remove();
  if (shown) return;

  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const dialog = make("dialog", { id: "cg-way-back", onclose: () => dialog.remove() });
  dialog.setAttribute("aria-labelledby", "cg-way-back-title");
  dialog.append(
    make("h2", { id: "cg-way-back-title", textContent: offer.title }),
    ...offer.said.map((textContent) => make("p", { textContent })),
  );
  if (offer.file) {
    const { head, name, label } = offer.file;
    const href = URL.createObjectURL(new Blob([JSON.stringify({ ...head, stored: offer.everything() })], { type: "application/json" }));
    dialog.append(make("a", { href, download: name, textContent: label }));
  }
  dialog.append(make("a", { href: offer.link, textContent: offer.button, autofocus: true }));
  dialog.append(make("small", { textContent: offer.aside }));
  document.body.append(dialog);
  dialog.showModal();
};
