// Everything wrong with the layout of the step on screen, as sentences.
() => {
  const faults = [];
  const box = (element) => element.getBoundingClientRect();
  const all = (selector) => [...document.querySelectorAll(selector)];
  const name = (element) => element.dataset.id ?? element.className;
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  for (const part of all(".cg-task, .cg-remark, .cg-cloth, .cg-actions")) {
    if (box(part).top < 0 || box(part).bottom > innerHeight + 1) faults.push(`${name(part)} is out of view`);
  }
  for (const remark of all(".cg-remark")) {
    if (remark.scrollHeight > remark.clientHeight + 4) faults.push("the ruling is cut off");
  }
  const cloth = document.querySelector(".cg-cloth");
  for (const target of all(".cg-stage [data-tap], .cg-stage .cg-button, .cg-bar .cg-button")) {
    const { width, height } = box(target);
    if (Math.min(width, height) < 43.5) faults.push(`${name(target)} is only ${Math.round(Math.min(width, height))} px`);
  }
  // A card is known by its top left corner. In a zone of its own, nothing may cover any of it.
  for (const card of all(".cg-cloth .cg-card")) {
    const { left, top, width, height, right, bottom } = box(card);
    const scroller = card.closest(".cg-melds");
    if (scroller && (top < box(scroller).top || bottom > box(scroller).bottom)) continue;
    const outer = box(scroller ?? cloth);
    if (left < outer.left - 1 || right > outer.right + 1 || bottom > outer.bottom + 1) faults.push(`${name(card)} hangs off`);
    const points = card.matches("button") ? [[0.2, 0.25], [0.5, 0.5], [0.85, 0.7]] : [[0.18, 0.12], [0.18, 0.33]];
    const hidden = points.some(([x, y]) => !card.contains(document.elementFromPoint(left + x * width, top + y * height)));
    if (hidden) faults.push(`${card.dataset.face} is covered`);
  }
  return [...new Set(faults)];
}
