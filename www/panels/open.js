// Loads the panels, each when it is first asked for, and opens their dialogs.

import { isPassing } from "../engine/fault.js";
import english from "../locales/en/dialogs.js";
import { addTexts } from "../locales/texts.js";
import { CROSS, button, fill, h, iconButton } from "../ui/dom.js";
import { adopt } from "../ui/sheets.js";
import styles from "./dialog.css.js";
import { menu } from "./menu.js";

/** @import { Given, Host, Panel, PanelModule } from "./panel.js" */

addTexts(english);

/** @type {(name: string, host: Host) => Promise<PanelModule>} */
async function load(name, { session: { features }, shadow }) {
  const owner = features.ownerOf(name);
  const needed = features.rows.filter((row) => row === owner || owner?.uses?.includes(row.name));
  const [module, ...texts] = await Promise.all([
    owner?.panels[name]() ?? menu,
    ...needed.flatMap(({ panelTexts }) => panelTexts?.() ?? []),
  ]);
  for (const part of texts) addTexts(part.default);
  adopt(shadow, styles, ...(module.styles ?? []));
  return module;
}

/**
 * Fills the box that covers the drawing.
 * @param {string} name
 * @param {Host} host
 * @param {HTMLElement} box
 */
export async function cover(name, host, box) {
  await (await load(name, host)).cover?.(host, box);
}

/**
 * Fills the page that takes the place of the game.
 * @param {string} name
 * @param {Host} host
 * @param {import("./panel.js").Page} page
 */
export async function occupy(name, host, page) {
  await (await load(name, host)).occupy?.(host, page);
}

/**
 * @param {string[]} names
 * @param {Host} host
 * @param {import("../model/session.js").Play} play
 */
export async function decorations(names, host, play) {
  const modules = await Promise.all(names.map((name) => load(name, host)));
  if (play.signal.aborted) return [];
  return Promise.all(modules.map((module) => module.decorate?.(host, play) ?? {}));
}

/**
 * What these panels add to the ending, less any that fails to load. While the game is on, they only load.
 * @type {typeof decorations}
 */
export async function endings(names, host, play) {
  const modules = await Promise.all(names.map((name) => load(name, host).catch(() => undefined)));
  if (play.signal.aborted || play.view.word === null) return [];
  return Promise.all(modules.map((module) => module?.decorate?.(host, play) ?? {}));
}

/**
 * @param {string} name
 * @param {Host} host
 * @param {Given | undefined} given
 * @param {() => boolean} wanted Is asked once the panel has loaded.
 */
export async function open(name, host, given = {}, wanted) {
  const { title, render, lasting, anchored } = await load(name, host);
  const { t, texts, shadow, root, store } = host;
  if (!shadow.host.isConnected || !wanted()) return;
  const last = shadow.querySelector("dialog");
  last?.close();
  // The event of a closing comes later, and this dialog must not find the last one still at work.
  last?.dispatchEvent(new Event("close"));

  const closed = new AbortController();
  const body = h("div", { class: "body" });
  const cross = iconButton(CROSS, () => dialog.close(), { "aria-label": t("close") });
  const heading = h(
    "h2",
    { id: `${name}-title`, tabindex: -1, autofocus: true },
    title && t(title),
  );
  const dialog = h(
    "dialog",
    { class: anchored ? `${name} anchored` : name, part: "dialog", "aria-labelledby": heading.id },
    h("div", { class: "top" }, heading, cross),
    body,
  );
  /** @param {{ name: string, place: string }} [note] */
  const remember = (note) =>
    lasting && store.write("note", `panel-${shadow.host.id}`, note, "sessionStorage");
  dialog.addEventListener("close", () => (closed.abort(), dialog.remove(), remember()), {
    once: true,
  });
  // What is typed in a dialog is not for the host's shortcuts.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.addEventListener("mousedown", ({ target, detail, x, y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const outside = x < left || x > right || y < top || y > bottom;
    // The second half of a double click was aimed at the button that opened it.
    if (target === dialog && outside && detail === 1) dialog.close();
  });
  root.append(dialog);
  dialog.showModal();
  remember({ name, place: host.session.play?.saveKey ?? "" });

  /** @type {Panel["close"]} */
  const close = (then) => {
    dialog.close();
    if (then) root.focus({ preventScroll: true });
    then?.();
  };
  try {
    await render?.({
      ...host,
      show: (...children) => fill(body, ...children),
      close,
      signal: closed.signal,
      given,
    });
  } catch (error) {
    if (closed.signal.aborted) return;
    const retry = isPassing(error) && button(t("retry"), () => host.open(name, given));
    fill(body, h("p", { role: "alert" }, texts.explain(error)), retry);
  }
}
