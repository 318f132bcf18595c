// Times from the end of the next click or drag to the frame in which its answer is painted.
() => {
  window.stopwatch = new Promise((stop) => {
    let start;
    addEventListener("pointerup", ({ timeStamp }) => (start = timeStamp), { capture: true, once: true });
    const bare = document.querySelector("#bare");
    const observer = new MutationObserver(() => {
      if (document.querySelector("[data-waiting]")) return;
      observer.disconnect();
      // A task queued from inside a frame runs once that frame has been painted.
      requestAnimationFrame(() => setTimeout(() => stop(performance.now() - start)));
    });
    observer.observe(bare ?? document.querySelector(".cg"), bare ? { childList: true } : { attributeFilter: ["data-waiting"] });
  });
}
