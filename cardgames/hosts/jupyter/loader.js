// Fetches the modules, styles and art from the kernel once a page, however many tables it has.

const ASK_AGAIN_AFTER = 10_000; // The widget that asked first may have lost its kernel.

async function install({ modules, css, icons, art }) {
  const style = document.createElement("style");
  style.textContent = css;
  document.head.append(style);
  const sprites = document.createElement("div");
  sprites.innerHTML = icons;
  document.body.append(sprites);

  // A module loaded from a blob cannot import by a relative path, so each gets its address here.
  const beside = (name, path) => new URL(path, `file:///${name}`).pathname.slice(1);
  const addresses = {};
  const address = (name) => {
    addresses[name] ??= URL.createObjectURL(
      new Blob([modules[name].replace(/from "(\..+?)"/g, (_, path) => `from "${address(beside(name, path))}"`)], {
        type: "text/javascript",
      }),
    );
    return addresses[name];
  };
  const names = ["ui/js/main.js", ...Object.keys(modules).filter((name) => name.startsWith("features/"))];
  const [main, ...features] = await Promise.all(names.map((name) => import(address(name))));
  main.prepare(art, features);
  return main;
}

export async function application(model) {
  const page = (window.cardgamesPage ??= { ...withResolvers(), asked: false, installed: false });
  const ask = () => model.send({ kind: "assets" });
  const hear = (message) => {
    if (message.kind !== "assets" || page.installed) return;
    page.installed = true;
    page.resolve(install(message));
  };
  model.on("msg:custom", hear);
  if (!page.asked) ask();
  page.asked = true;
  const again = setTimeout(ask, ASK_AGAIN_AFTER);
  try {
    return await page.promise;
  } finally {
    clearTimeout(again);
    model.off("msg:custom", hear);
  }
}

function withResolvers() {
  const made = {};
  made.promise = new Promise((resolve) => (made.resolve = resolve));
  return made;
}

// In a notebook, messages go by the widget's `line`: see widget.py. A busy kernel answers late,
// so the cell says what it is waiting for until its first screen comes.
async function notebookLine(widget, el) {
  const note = document.createElement("p");
  note.className = "cg-awaited";
  note.textContent = widget.get("waiting");
  el.append(note);
  const line = await widget.widget_manager.get_model(widget.get("line").replace("IPY_MODEL_", ""));
  const hear = ({ kind }) => {
    if (kind !== "screen" && kind !== "failure") return;
    note.remove();
    line.off("msg:custom", hear);
  };
  line.on("msg:custom", hear);
  return line;
}

export default {
  async render({ model, el }) {
    const line = model.widget_manager ? await notebookLine(model, el) : model;
    const { mount } = await application(line);
    return mount(line, el);
  },
};
