// The loading screen: it stays until there is something to use, or an error to read.
(() => {
  const PATIENCE_MS = 20_000;
  const WIDGET = "application/vnd.jupyter.widget-view+json";
  const OUTPUTS = 'script[type="application/vnd.voila.cell-output+json"]';
  const SHOWN = '.cg-ready, [data-mime-type$="stderr"], .jupyter-widgets-error-widget';

  const lang = new URLSearchParams(location.hash.split("?")[1]).get("lang");
  if (lang === "en" || lang === "it") document.documentElement.lang = lang;

  // Voila calls this while a cell is slow, to keep the connection open.
  window.voila_heartbeat = () => {};

  const impatience = setTimeout(() => {
    const notice = document.getElementById("cg-loading-slow");
    notice.querySelector("button").onclick = () => location.reload();
    notice.hidden = false;
  }, PATIENCE_MS);

  const observer = new MutationObserver(() => document.querySelector(SHOWN) && reveal());
  observer.observe(document.documentElement, {
    subtree: true,
    childList: true,
    attributeFilter: ["class"],
  });

  function reveal() {
    clearTimeout(impatience);
    observer.disconnect();
    document.getElementById("cg-loading")?.remove();
  }

  // Voila announces neither its start nor its widgets' arrival, so they are polled for.
  async function until(condition) {
    while (!condition()) await new Promise((resume) => setTimeout(resume, 50));
  }

  const holdsTutor = (model) =>
    model.get("_anywidget_id")?.startsWith("cardgames.") || model.get("children")?.some(holdsTutor);

  // Voila waits two seconds for a widget's model, and on a slow machine then gives up for good.
  // So widgets are taken out of its hands, and shown once their models have all arrived.
  function takeWidgetOutputs() {
    return [...document.querySelectorAll(OUTPUTS)].flatMap((script) => {
      const id = JSON.parse(script.textContent).data?.[WIDGET]?.model_id;
      if (!id) return [];
      const place = Object.assign(document.createElement("div"), { className: "jp-OutputArea-output" });
      script.replaceWith(place);
      return [{ id, place }];
    });
  }

  // Only the tutor's widget says when it is ready. Without one, Voila's word is enough.
  document.addEventListener("DOMContentLoaded", async () => {
    const places = takeWidgetOutputs();
    await until(() => window.jupyterapp?.widgetManager?.restoredStatus);
    const manager = window.jupyterapp.widgetManager;
    dispatchEvent(new CustomEvent("cg-voila-started", { detail: { kernel: manager.kernel } }));
    const open = places.filter(({ id }) => manager.has_model(id));
    const models = await Promise.all(open.map(({ id }) => manager.get_model(id)));
    if (!models.some(holdsTutor)) reveal();
    open.forEach(async ({ place }, n) => {
      const { luminoWidget } = await manager.create_view(models[n]);
      luminoWidget.constructor.attach(luminoWidget, place);
    });
  });
})();
