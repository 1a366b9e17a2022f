// The page's address and history. The element leaves both alone, as it may be a guest.

/**
 * Lets Back close a dialog, reloads for a new link, and shows any link that the game announces. Returns a function that takes the link
 * out of the address.
 * @param {HTMLElement} game
 */
export function keepHistory(game) {
  const shadow = /** @type {ShadowRoot} */ (game.shadowRoot);
  const dialog = () =>
    /** @type {HTMLDialogElement | null} */ (shadow.querySelector("dialog[open]"));
  let { hash } = location;
  /** Whether we have asked to go back, and the browser has not yet. */
  let returning = false;
  const mark = (/** @type {string | null} */ state) =>
    history.replaceState(state, "", location.pathname + location.search + hash);

  /** An open dialog has an entry of its own, on top of the page's. */
  function keepInStep() {
    if (returning || !!dialog() === (history.state === "dialog")) return;
    if (dialog()) {
      mark("page");
      history.pushState("dialog", "");
    } else {
      returning = true;
      history.back();
    }
  }

  new MutationObserver(keepInStep).observe(shadow, { subtree: true, attributeFilter: ["open"] });
  addEventListener("popstate", ({ state }) => {
    if (state === "page" && (returning || dialog())) {
      // The link may have been left while the dialog was open.
      mark(state);
      if (!returning) dialog()?.close();
    }
    returning = false;
    if (location.hash === hash) keepInStep();
  });
  game.addEventListener("hangman-link", (event) => {
    hash = `#${/** @type {CustomEvent} */ (event).detail.fragment}`;
    mark(history.state);
  });
  // A reload closes any dialog, but leaves its entry in the history.
  keepInStep();
  addEventListener("hashchange", () => location.hash === hash || location.reload());

  return () => {
    // Whoever sent a link in stealth means the cheat to stay hidden after a reload too.
    hash = game.hasAttribute("stealth") ? "#stealth" : "";
    if (!returning) mark(history.state);
  };
}
