// The blocks of the teacher's pages.

import { h } from "./dom.js";

const qr = ({ label, link, size, path }) =>
  h(
    "svg.qr",
    { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": label, "data-link": link, "shape-rendering": "crispEdges" },
    h("path", { d: path }),
  );

export const teachKinds = { qr };
