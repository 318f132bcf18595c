// Everything that would fail the back row, as sentences.
() => {
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("the page scrolls");
  for (const part of all(".cg-telling, .cg-interlude, .cg-melds, .cg-totals")) {
    if (part.scrollHeight > part.clientHeight + 2 || part.scrollWidth > part.clientWidth + 2) faults.push(`${part.className} scrolls`);
  }
  for (const [selector, least] of [[".cg-task, .cg-remark", 3.3], [".cg-option, .cg-lead", 2.4]]) {
    for (const text of all(selector)) {
      const share = (100 * parseFloat(getComputedStyle(text).fontSize)) / innerHeight;
      if (share < least) faults.push(`${text.className} is ${share.toFixed(1)}% of the height`);
    }
  }
  const cloth = document.querySelector(".cg-cloth")?.getBoundingClientRect();
  for (const part of all(".cg-cloth :is(.cg-card, .cg-button, .cg-seat, table)")) {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    if (left < cloth.left - 1 || right > cloth.right + 1 || top < cloth.top - 1 || bottom > cloth.bottom + 1) faults.push(`${part.className} hangs off`);
  }
  return [...new Set(faults)];
}
