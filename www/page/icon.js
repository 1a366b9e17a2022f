// The tab's icon follows the drawing, so that a class that plays with the snowman sees no noose.

/** @param {HTMLElement} game */
export function keepIcon(game) {
  const link = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
  const stage = /** @type {HTMLElement} */ (game.shadowRoot?.querySelector(".stage"));
  // A browser that is too old gets no game.
  if (!stage) return;
  const usual = link.href;
  const update = () => {
    const isSnowman = stage.dataset.drawing === "snowman";
    const href = isSnowman ? new URL("../icons/snowman.svg", import.meta.url).href : usual;
    if (link.href !== href) link.href = href;
  };
  new MutationObserver(update).observe(stage, { attributeFilter: ["data-drawing"] });
  update();
}
