// @ts-check
// Starts Pyodide from the packs. A file whose name starts with a slash goes on Python's disk.

// Apple's WebKit, which every browser on an iPhone or iPad uses. An iPad says that it is a Mac.
const IS_WEBKIT = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);

// Two small WebAssembly helpers of Pyodide's can hang or crash iOS 18 (WebKit bug 293113). Pyodide
// 314.0.7 avoided them there, and its JavaScript that does the same is still in the pinned release.
/** @type {Record<string, [start: string, added: string]>} */
const WITHOUT_HELPERS = {
  "pyodide.asm.mjs": ["function getPyEMTrampolinePtr(){", "return 0;"],
  "pyodide.mjs": ["var ge=async function(){", "return;"],
};

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} script
 */
function forThisBrowser(name, script) {
  if (!IS_WEBKIT) return script;
  const [text, [start, added]] = [new TextDecoder().decode(script), WITHOUT_HELPERS[name]];
  if (!text.includes(start)) throw new Error(`${name} has changed, and cannot be made safe for WebKit.`);
  return text.replace(start, start + added);
}

/**
 * @param {any} python
 * @returns {string} Which of the two Python is in fact using to call its own C functions.
 */
export function callsThrough({ _module: { HEAP32, __PyRuntime, __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET } }) {
  return HEAP32[(__PyRuntime + HEAP32[__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4]) / 4] ? "webassembly" : "javascript";
}

/**
 * @param {Promise<import("./packs.js").Files>[]} packs Pyodide's own, then the library, then any others.
 * @param {object} options For `loadPyodide`.
 */
export async function startPython(packs, options) {
  const own = await packs[0];
  const file = (/** @type {string} */ name) => own.get(name) ?? new Uint8Array();
  const module = (/** @type {string} */ name) => import(URL.createObjectURL(new Blob([forThisBrowser(name, file(name))], { type: "text/javascript" })));
  // Pyodide fetches its own files, and has no business with any other. Its wasm is compiled below.
  self.fetch = async (url) => {
    const name = String(url).replace(/.*\//, "");
    return new Response(name.endsWith(".wasm") ? "" : (own.get(name) ?? (await packs[1]).get(name)));
  };

  const [compiled, { loadPyodide }, { default: create }] = await Promise.all([
    WebAssembly.compile(file("pyodide.asm.wasm")),
    module("pyodide.mjs"),
    module("pyodide.asm.mjs"),
  ]);
  // Pyodide asks for enough memory to hold a snapshot, but its module takes no notice.
  const createPyodideModule = async (/** @type {{INITIAL_MEMORY?: number}} */ settings) => {
    const made = await create(settings);
    if (settings.INITIAL_MEMORY) made.growMemory(settings.INITIAL_MEMORY);
    return made;
  };
  const python = await new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = (_, imports) => {
      const made = WebAssembly.instantiate(compiled, imports).then((instance) => ({ module: compiled, instance }));
      made.catch(reject); // Pyodide only logs this failure, and would leave the visitor waiting for ever.
      return made;
    };
    loadPyodide({ indexURL: location.href, createPyodideModule, ...options }).then(resolve, reject);
  });

  const files = new Map((await Promise.all(packs)).flatMap((pack) => [...pack]));
  const paths = [...files.keys()].filter((name) => name.startsWith("/"));
  for (const folder of new Set(paths.map((path) => path.slice(0, path.lastIndexOf("/"))))) python.FS.mkdirTree(folder);
  for (const path of paths) python.FS.writeFile(path, files.get(path), { canOwn: true });
  return python;
}
