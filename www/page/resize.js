// Tells the page that frames the game how tall the frame should be.

/**
 * The height that shows all of the game with no scrolling. The game is as tall as its frame, so it is
 * let go for a moment to be measured.
 * @param {HTMLElement} game
 * @param {ShadowRoot} shadow
 */
function neededHeight(game, shadow) {
  const scrolled = [...shadow.querySelectorAll("*")].filter((box) => box.scrollTop);
  const offsets = scrolled.map((box) => box.scrollTop);
  game.style.height = "auto";
  const { height } = game.getBoundingClientRect();
  game.style.height = "";
  scrolled.forEach((box, index) => (box.scrollTop = offsets[index]));
  return Math.ceil(height);
}

/**
 * Calls back with the first height and with every change. It never asks for less than the frame had
 * at first, as the host chose that room for the drawing.
 * @param {HTMLElement} game
 * @param {(height: number) => void} tell
 */
export function watchHeight(game, tell) {
  const shadow = /** @type {ShadowRoot} */ (game.shadowRoot);
  let [least, told, isDue] = [0, 0, false];
  function measure() {
    isDue = false;
    // A frame that is not shown yet has no height.
    if (game.hidden || !innerHeight) return;
    least ||= innerHeight;
    const height = Math.max(least, neededHeight(game, shadow));
    if (height !== told) tell((told = height));
  }
  function measureSoon() {
    if (!isDue) setTimeout(measure);
    isDue = true;
  }
  const changes = { subtree: true, childList: true, attributeFilter: ["hidden", "class"] };
  new MutationObserver(measureSoon).observe(shadow, changes);
  addEventListener("resize", measureSoon);
}
