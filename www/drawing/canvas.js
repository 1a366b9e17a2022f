// Draws a view on a canvas, stroke by stroke. It knows no rule of the game.

import { h, svgPath } from "../ui/dom.js";
import { partsShown } from "./plan.js";

/** @import { Figure, Mark } from "./plan.js" */

const MARK_MS = 170;
const LONGEST_MS = 900;

/** @type {WeakMap<Mark, { path: Path2D, length: number }[]>} */
const measured = new WeakMap();

export class Drawing {
  element = h("canvas", { part: "drawing", "aria-hidden": true });
  /** @type {Mark[]} */
  #marks = [];
  /** Marks that are drawn whole once `after` of the others are. @type {Figure["alive"]} */
  #extra = { after: 0, marks: [] };
  #shown = 0;
  #frame = 0;

  constructor() {
    // The canvas's colours have a transition, which is how a change of theme is noticed.
    this.element.addEventListener("transitionend", () => this.#paint());
  }

  /** Follows the size of the canvas until `signal` aborts. @param {AbortSignal} signal */
  watch(signal) {
    const resizes = new ResizeObserver(() => this.#paint());
    resizes.observe(this.element);
    signal.addEventListener("abort", () => resizes.disconnect());
  }

  /**
   * @param {Figure} figure
   * @param {Pick<import("../pkg/evil_hangman.js").View, "status" | "misses" | "lives">} view
   * @param {number} wait Milliseconds before the first new stroke.
   */
  show({ scenery, parts, alive, lost, won }, { status, misses, lives }, wait) {
    const marks = [...scenery, ...(status === "won" ? won : [...parts, ...lost])];
    const whole = status === "won" || misses === lives;
    const goal = whole ? marks.length : scenery.length + partsShown(parts, misses, lives);
    const changed = marks.findIndex((mark, index) => mark !== this.#marks[index]);
    const from = Math.min(this.#shown, goal, changed < 0 ? goal : changed);
    const isFirst = !this.#marks.length;
    this.#marks = marks;
    this.#extra = { after: scenery.length + alive.after, marks: whole ? [] : alive.marks };
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const [start, duration] = [
      performance.now() + wait,
      Math.min(LONGEST_MS, MARK_MS * (goal - from + 1)),
    ];
    const step = () => {
      const done = still ? 1 : Math.max(0, (performance.now() - start) / duration);
      this.#shown = done < 1 ? from + (goal - from) * done : goal;
      this.#paint();
      if (this.#shown < goal) this.#frame = requestAnimationFrame(step);
    };
    cancelAnimationFrame(this.#frame);
    // To paint is to lay the page out, which would hold up the first game's downloads.
    if (isFirst) this.#frame = requestAnimationFrame(step);
    else step();
  }

  #paint() {
    const canvas = this.element;
    const side = Math.round(Math.min(canvas.clientWidth, canvas.clientHeight) * devicePixelRatio);
    const pen = canvas.getContext("2d");
    if (!pen || !side) return;
    canvas.width = canvas.height = side;
    const { color: ink, caretColor: accent, outlineColor: wash } = getComputedStyle(canvas);
    pen.scale(side / 200, side / 200);
    pen.lineCap = pen.lineJoin = "round";
    pen.strokeStyle = ink;
    /** @type {(mark: Mark, share: number) => void} */
    const draw = (mark, share) => {
      if (share <= 0) return;
      if (!mark.fill) return stroke(pen, mark, share);
      pen.globalAlpha = Math.min(share, 1);
      pen.fillStyle = { ink, accent, wash }[mark.fill];
      pen.fill(new Path2D(mark.d), "evenodd");
      pen.globalAlpha = 1;
    };
    this.#marks.forEach((mark, index) => draw(mark, this.#shown - index));
    if (this.#shown >= this.#extra.after) for (const mark of this.#extra.marks) draw(mark, 1);
  }
}

/**
 * Draws the first `share` of a mark's length.
 * @param {CanvasRenderingContext2D} pen
 * @param {Mark} mark
 * @param {number} share
 */
function stroke(pen, mark, share) {
  const lines =
    measured.get(mark) ??
    mark.d
      .split(/(?=M)/)
      .map((d) => ({ path: new Path2D(d), length: svgPath(d).getTotalLength() }));
  measured.set(mark, lines);
  pen.lineWidth = mark.width ?? 3.2;
  let left = share * lines.reduce((sum, { length }) => sum + length, 0);
  for (const { path, length } of lines) {
    pen.setLineDash(share < 1 ? [left, 1e4] : []);
    if (left > 0) pen.stroke(path);
    left -= length;
  }
}
