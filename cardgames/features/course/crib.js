// @ts-check
// The pocket crib, on the page and as a picture to keep.

import { control, picture, rich } from "../../ui/js/controls.js";
import { h } from "../../ui/js/dom.js";
import { faceAddress } from "../../ui/js/faces.js";
import { save } from "../../ui/js/forms.js";
import { faceSize } from "../../ui/js/patterns.js";

const [WIDTH, MARGIN, CARD, LINE, BAND] = [1080, 56, 130, 56, 130];
const [PLAIN, BOLD] = ["40px system-ui, sans-serif", "bold 40px system-ui, sans-serif"];
const [PAPER, INK, ACCENT, CLOTH] = ["#fffdf8", "#2a2118", "#a8321f", "#1f5a43"];

/**
 * @param {Screens.Crib} block
 * @param {{notify: (text: string) => void}} app
 */
function crib(block, app) {
  const click = async () => {
    try {
      save(block.file_name, await asPicture(block));
    } catch (error) {
      console.warn("cardgames:", error);
      app.notify(block.failed);
    }
  };
  const figure = (/** @type {Screens.CribCards} */ { faces, label }) =>
    h("figure", null, h("div", null, faces.map(picture)), h("figcaption", null, label));
  return h(
    "div.crib",
    null,
    h("h2.unseen", null, block.title),
    h("div.crib-cards", null, block.cards.map(figure)),
    block.lines.map(({ lead, text }) => h("p", null, h("strong", null, lead), " ", rich(text))),
    h("div.buttons", null, h("button.button", { type: "button", "data-id": "save-crib", on: { click } }, block.save), control(block.play)),
  );
}

/** @param {string} face */
async function loaded(face) {
  const image = Object.assign(new Image(), { src: faceAddress(face) });
  await image.decode();
  return image;
}

/**
 * Writes the lines from `top` down, and gives the place where they end.
 * @param {CanvasRenderingContext2D} pen
 * @param {Screens.CribLine[]} lines
 * @param {number} top
 */
function write(pen, lines, top) {
  let y = top;
  for (const { lead, text } of lines) {
    let x = MARGIN;
    [lead, ...text.split(" ")].forEach((word, place) => {
      Object.assign(pen, place ? { font: PLAIN, fillStyle: INK } : { font: BOLD, fillStyle: ACCENT });
      if (x + pen.measureText(word).width > WIDTH - MARGIN) [x, y] = [MARGIN, y + LINE];
      pen.fillText(word, x, y);
      x += pen.measureText(`${word} `).width;
    });
    y += 1.45 * LINE;
  }
  return y;
}

/**
 * @param {Screens.Crib} block
 * @returns {Promise<Blob>}
 */
async function asPicture({ title, cards, lines }) {
  const canvas = document.createElement("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const images = await Promise.all(cards.map(({ faces }) => Promise.all(faces.map(loaded))));
  const wide = Math.min(CARD, (1.7 * (WIDTH - MARGIN)) / cards.length / (images[0].length + 1));
  const [across, down] = faceSize(cards[0].faces[0]);
  const [cardsTop, tall] = [BAND + 30, (wide * down) / across];
  const linesTop = cardsTop + tall + 2.4 * LINE;
  Object.assign(canvas, { width: WIDTH, height: write(pen, lines, linesTop) });
  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, WIDTH, canvas.height);
  pen.fillStyle = CLOTH;
  pen.fillRect(0, 0, WIDTH, BAND);
  write(pen, lines, linesTop);
  Object.assign(pen, { font: "bold 56px Georgia, serif", fillStyle: PAPER, textAlign: "center" });
  pen.fillText(title, WIDTH / 2, 0.65 * BAND, WIDTH - 2 * MARGIN);
  Object.assign(pen, { font: BOLD, fillStyle: INK });
  const share = (WIDTH - MARGIN) / cards.length;
  images.forEach((group, place) => {
    const middle = MARGIN / 2 + (place + 0.5) * share;
    const left = middle - (wide * (group.length + 1)) / 4;
    Object.assign(pen, { shadowColor: "#0008", shadowBlur: 6 });
    group.forEach((image, n) => pen.drawImage(image, left + (n * wide) / 2, cardsTop, wide, tall));
    pen.shadowBlur = 0;
    pen.fillText(cards[place].label, middle, cardsTop + tall + 0.8 * LINE, share - 10);
  });
  return new Promise((made, failed) => canvas.toBlob((blob) => (blob ? made(blob) : failed(new Error("No picture")))));
}

export const kinds = { crib };
