// Joins the tutor to the page: screens are drawn, and taps, keys and addresses are sent back.

import { KINDS } from "./blocks.js";
import { patch } from "./dom.js";
import { Cheers } from "./cheers.js";
import { DoubleTap } from "./double-tap.js";
import { Drag } from "./drag.js";
import { loadFaces, readyTheRest, useColours } from "./faces.js";
import { fit, showRuling } from "./fit.js";
import { download, tutorPage } from "./forms.js";
import { keepFocus, moveWithinZone } from "./keys.js";
import { Line } from "./line.js";
import { snapshot, travel } from "./motion.js";
import { page } from "./page.js";
import { addPatterns, heldPatterns } from "./patterns.js";
import { REGION } from "./region.js";
import { wakeSound } from "./sound.js";
import { Storage } from "./storage.js";
import { themeOf, watchTheme } from "./theme.js";
import { news } from "./voice.js";

const AFTER_FIRST_SCREEN = 600;
const features = [];

// Setting one of these restyles the whole page, even to the value that it has.
function change(element, attribute, value) {
  if (element.getAttribute(attribute) !== value) element.setAttribute(attribute, value);
}

// An entry of the history that has shown a screen, as opposed to a link just followed.
const SHOWN = { cardgames: true };
const beenHere = () => Boolean(history.state?.cardgames);

// With a key held down, a link opens somewhere else.
const isPlain = (click) => !(click.ctrlKey || click.metaKey || click.shiftKey || click.altKey);

class App {
  features = features;
  screen = null;
  settingsOpen = false;
  lost = false;
  tappedHere = false;
  notice = null;
  #storage = new Storage();
  #doubleTap = new DoubleTap();
  #cheers = new Cheers();
  #drag;
  drafts = new Map();
  #wentAt = 0;
  #knownAddress = location.hash;
  #nextByItself;

  constructor(model, el, signal) {
    const standsAlone = "voila" in document.body.dataset || "cardgamesSite" in document.body.dataset;
    this.wholePage = model.get("whole_page");
    this.canReload = standsAlone;
    // Inside JupyterLab the address bar is not ours.
    this.ownsAddress = standsAlone && this.wholePage;

    this.root = document.createElement("div");
    this.root.className = `cg ${this.ownsAddress ? "cg-page" : "cg-cell"}`;
    this.root.dataset.lmSuppressShortcuts = "true";
    this.root.innerHTML = '<div class="cg-screen"></div><div class="cg-unseen" role="status"></div>';
    [this.surface, this.live] = this.root.children;
    el.append(this.root);

    this.line = new Line(model, {
      pinging: this.ownsAddress,
      onScreen: (screen, ours) => this.#show(screen, ours),
      onFailure: (text) => this.#fail(text),
      onLost: (lost) => this.#setLost(lost),
      signal,
    });
    this.#drag = new Drag(this.root, (tap, typed) => this.#dropped(tap, typed), signal);
    this.root.addEventListener("click", (event) => this.#click(event), { signal });
    this.root.addEventListener("keydown", (event) => this.#key(event), { signal });
    for (const feature of features) feature.listen?.(this, signal);
    const followAddress = () => {
      this.settingsOpen = false; // They would hide the page that Back leads to.
      this.#doubleTap = new DoubleTap(); // A tap after Back is a first tap, however quick.
      this.#go(location.hash, beenHere());
    };
    if (standsAlone) window.addEventListener("hashchange", followAddress, { signal });
    // JupyterLab's single-key shortcuts would take our keys, but its Ctrl+S must still save.
    const shortcuts = ({ ctrlKey, metaKey, key, target }) => {
      const forLab = (ctrlKey || metaKey) && (key === "s" || !target.matches?.("input, textarea"));
      this.root.toggleAttribute("data-lm-suppress-shortcuts", !forLab);
    };
    window.addEventListener("keydown", shortcuts, { capture: true, signal });
    this.#storage.watch(() => this.#send({ kind: "stored" }), signal);
    watchTheme(() => this.screen && this.#draw(), signal);
    const resizing = new ResizeObserver(() => fit(this.root));
    resizing.observe(this.root);
    signal.addEventListener("abort", () => resizing.disconnect());
    this.#send({ kind: "hello", returning: beenHere(), address: standsAlone ? location.hash : "", page: tutorPage(standsAlone) });
  }

  get words() {
    return this.screen.words;
  }

  #send(message) {
    this.root.dataset.waiting = "";
    const now = new Date();
    this.line.send({ clock: [Math.floor(now / 1000), -now.getTimezoneOffset()], region: REGION, patterns: heldPatterns(), ...message, stored: this.#storage.news() });
  }

  #go(address, returning = false) {
    this.#wentAt = this.line.sent;
    this.#knownAddress = address;
    this.#send({ kind: "go", address, returning });
  }

  tap(tap, typed) {
    typed ??= this.root.querySelector(`[data-typed-for="${tap}"]`)?.value ?? "";
    this.drafts.delete(tap);
    // Half an emoji cannot be encoded on its way.
    this.#send({ kind: "tap", tap, typed: typed.replace(/\p{Surrogate}/gu, ""), screen: this.screen.screen });
  }

  #dropped(tap, typed) {
    if (this.lost) return false;
    if (this.screen.sound) wakeSound();
    this.tap(tap, typed);
    return true;
  }

  #click(event) {
    const target = event.target.closest('[data-tap], a[href^="#"]');
    if (this.settingsOpen && event.target.isConnected && !event.target.closest(".cg-settings, [data-id=settings]")) {
      this.showSettings(false);
    }
    if (this.screen?.sound) wakeSound();
    const second = this.#doubleTap.isSecond(event, target);
    if (!target) return;
    if (second || this.lost) event.preventDefault();
    else if (target.dataset.tap) this.tap(target.dataset.tap);
    else if (!this.ownsAddress) {
      event.preventDefault();
      this.#go(target.getAttribute("href"));
    } else if (isPlain(event) && target.href !== location.href) {
      // Left to the browser, the new address is announced only after the next frame.
      event.preventDefault();
      this.#go(target.hash);
      history.pushState(null, "", target.href);
    }
  }

  #key(event) {
    const typedFor = event.target.dataset.typedFor;
    const escape = this.root.querySelector("[data-escape]")?.dataset.escape;
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    else if (event.key === "Enter" && typedFor) this.tap(typedFor);
    else if (event.key === "Escape" && this.settingsOpen) this.showSettings(false);
    else if (event.key === "Escape" && escape) this.tap(escape);
    else if (/^\d$/.test(event.key) && !typedFor) this.root.querySelector(".cg-answer")?.focus();
    else moveWithinZone(event);
  }

  showSettings(open) {
    this.settingsOpen = open;
    this.#draw();
    this.root.querySelector(open ? ".cg-settings button" : "[data-id=settings]").focus();
  }

  notify(text) {
    this.notice = text;
    this.#draw();
    this.#say(text);
  }

  #fail(text) {
    this.#drag.land();
    if (this.screen) return this.notify(text);
    this.surface.textContent = text;
    this.root.classList.add("cg-ready");
  }

  reload = () => location.reload();

  #setLost(lost) {
    if (lost === this.lost || !this.screen) return;
    this.lost = lost;
    this.#drag.land();
    this.#draw();
    if (!lost) return;
    this.#say(this.words[this.canReload ? "lost" : "lost-notebook"]);
    this.root.querySelector("[data-id=reconnect]")?.focus();
  }

  #show(screen, ours) {
    const before = this.screen;
    const said = news(before, screen);
    this.screen = screen;
    addPatterns(screen.art);
    if (!before || screen.pattern !== before.pattern) setTimeout(readyTheRest, AFTER_FIRST_SCREEN);
    // What the learner did not bring about must not sweep away what they have yet to read.
    const unread = screen.cause === "background" ? this.notice : null;
    this.notice = screen.notice ?? unread;
    // The tutor's own notice may say that something was kept, so a refusal takes its place.
    const refusal = this.#storage.write(screen.store);
    if (refusal) this.notice = this.words[refusal];
    this.root.toggleAttribute("data-unsaved", this.#storage.holdsUnsaved);
    if (ours && screen.download) download(screen.download);
    // A page with views of its own says when it is somewhere new. Elsewhere the address does.
    const place = ({ address, visit, view, stage }) =>
      view || stage ? `${visit} ${view} ${stage?.serial}` : address.split("?")[0];
    const moved = ours && before && place(before) !== place(screen);
    this.tappedHere = !moved && (this.tappedHere || screen.cause === "tap");
    // A late answer must not undo a newer change of address, even one that has yet to be announced.
    if (this.ownsAddress && screen.answers[1] >= this.#wentAt && location.hash === this.#knownAddress) {
      const here = location.pathname + location.search;
      const [shown, wanted] = [location.hash.slice(1), `${here}#${screen.address}`];
      // A tap that leads to another screen can be gone back from, as a link can.
      if (moved && screen.cause === "tap" && shown.split("?")[0] !== screen.address.split("?")[0]) history.pushState(SHOWN, "", wanted);
      else if (shown !== screen.address || !beenHere()) history.replaceState(SHOWN, "", wanted);
      this.#knownAddress = location.hash;
      if (document.title !== screen.title) document.title = screen.title;
      change(document.documentElement, "lang", screen.lang);
    }
    const answered = ours && screen.answers[1] === this.line.sent - 1;
    const positions = snapshot(this.root, answered ? this.#drag.land() : undefined);
    this.#draw(moved && (this.ownsAddress || this.root.contains(document.activeElement)));
    if (moved) this.live.replaceChildren();
    if (moved && this.ownsAddress) this.root.scrollIntoView();
    showRuling(this.root, screen.stage?.remark?.text !== before?.stage?.remark?.text);
    travel(this.root, positions, screen.stage?.scene.source);
    this.#cheers.follow(this.root, screen);
    this.#say([screen.notice, unread].includes(this.notice) ? said : `${this.notice} ${said}`);

    this.#drag.redrawn();
    if (answered) delete this.root.dataset.waiting;
    clearTimeout(this.#nextByItself);
    const { auto } = screen;
    if (auto) this.#nextByItself = setTimeout(() => this.tap(auto.tap), auto.wait);
  }

  #draw(newPlace = false) {
    const { root, screen } = this;
    const restoreFocus = keepFocus(root);
    change(root, "lang", screen.lang);
    change(root, "data-theme", themeOf(screen.theme));
    useColours(screen.colours);
    if (this.canReload) change(document.documentElement, "data-cg-theme", root.dataset.theme);
    patch(this.surface, page(screen, this));
    root.classList.add("cg-ready");
    fit(root);
    restoreFocus(newPlace);
  }

  #say(text) {
    // A new node, so that the same words twice are spoken twice.
    if (text) this.live.replaceChildren(document.createTextNode(text));
  }
}

/** A feature's module may export `kinds` of block, a `frame` for the whole screen, and `listen`. */
export function prepare(sprite, modules) {
  features.push(...modules);
  Object.assign(KINDS, ...modules.map((each) => each.kinds));
  loadFaces(sprite);
}

export function mount(model, el) {
  const life = new AbortController();
  new App(model, el, life.signal);
  return () => life.abort();
}
