// Opens the dialogs. Each is loaded when it is first asked for.

import { adopt, fill, h, iconButton } from "../element/dom.js";
import { CROSS } from "../element/screen.js";
import { styles } from "./styles.js";
import "./texts.js";

/** @import { Controller } from "../element/controller.js" */

/**
 * @typedef {object} Panel What a dialog's content is given.
 * @property {Controller} app
 * @property {Controller["t"]} t
 * @property {(...children: import("../element/dom.js").Child[]) => void} show Replaces the content.
 * @property {(then?: () => unknown) => void} close `then` is for a dialog that leads into a game.
 * @property {AbortSignal} signal Aborts when the dialog closes.
 * @property {File} [file]
 */

/** @type {Record<string, () => Promise<{ render: (panel: Panel) => unknown }>>} */
const PANELS = {
  daily: () => import("./daily.js"),
  embed: () => import("./embed.js"),
  help: () => import("./help.js"),
  lists: () => import("./lists.js"),
  menu: () => import("./menu.js"),
  review: () => import("./review.js"),
  settings: () => import("./settings.js"),
  share: () => import("./share.js"),
  skipped: () => import("./report.js"),
  stats: () => import("./stats.js"),
};

/**
 * @param {string} name
 * @param {Controller} app
 * @param {File} [file]
 */
export async function open(name, app, file) {
  const { render } = await PANELS[name]();
  const { t, shadow, screen } = app;
  if (!shadow.host.isConnected) return;
  adopt(shadow, styles);
  shadow.querySelector("dialog")?.close();

  const closed = new AbortController();
  const body = h("div", { class: "body" });
  const cross = iconButton(CROSS, () => dialog.close(), { "aria-label": t("close") });
  const heading = h(
    "h2",
    { id: `${name}-title`, tabindex: -1, autofocus: true },
    t(`${name}.title`),
  );
  const dialog = h(
    "dialog",
    { class: name, part: "dialog", "aria-labelledby": heading.id },
    h("div", { class: "top" }, heading, cross),
    body,
  );
  dialog.addEventListener("close", () => (closed.abort(), dialog.remove()));
  // What is typed in a dialog is not for the host's shortcuts.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.addEventListener("mousedown", ({ target, detail, x, y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const outside = x < left || x > right || y < top || y > bottom;
    // The second half of a double click was aimed at the button that opened it.
    if (target === dialog && outside && detail === 1) dialog.close();
  });
  screen.root.append(dialog);
  dialog.showModal();

  /** @type {Panel["close"]} */
  const close = (then) => {
    dialog.close();
    if (then) screen.root.focus({ preventScroll: true });
    then?.();
  };
  try {
    await render({
      app,
      t,
      show: (...children) => fill(body, ...children),
      close,
      signal: closed.signal,
      file,
    });
  } catch (error) {
    if (!closed.signal.aborted) fill(body, h("p", { role: "alert" }, app.texts.explain(error)));
  }
}
