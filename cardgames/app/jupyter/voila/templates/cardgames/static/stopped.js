// With a dead kernel the cards stay and taps do nothing. Say so, and offer a way on.
addEventListener("load", () => {
  const EVERY_MS = 5000;
  const { baseUrl, kernelId } = JSON.parse(
    document.getElementById("jupyter-config-data").textContent,
  );
  const notice = document.getElementById("cg-stopped-template").content.firstElementChild;
  notice.querySelector("button").onclick = () => location.reload();
  let restarted = false;

  function show(stopped) {
    if (!stopped) notice.remove();
    else if (!notice.isConnected) document.body.append(notice);
  }

  // A kernel that crashes is restarted under the same id, but empty.
  function watchForRestart(kernel) {
    kernel.statusChanged.connect((_, status) => {
      restarted ||= status.endsWith("restarting") || status === "dead";
      if (restarted) show(true);
    });
  }

  // Nothing tells the page that its kernel was culled or its server stopped, so it asks.
  async function check() {
    const answers = await fetch(`${baseUrl}api/kernels/${kernelId}?no_track_activity=1`).then(
      (response) => response.ok,
      () => false,
    );
    show(restarted || !answers);
    setTimeout(check, EVERY_MS);
  }

  addEventListener("cg-voila-started", (event) => watchForRestart(event.detail.kernel));
  setTimeout(check, EVERY_MS);
});
