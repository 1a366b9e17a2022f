// A round on the screen: where it stands, its tools and its summary; and the dialog of its options.

import { ListProgress } from "./model/progress.js";
import { nameOf } from "./model/mode.js";
import { button, fill, h, iconButton, set } from "../../ui/dom.js";
import { check, tabs } from "../../panels/fields.js";
import sheet from "./styles.css.js";
import { speaker } from "../../panels/speech.js";
import { scoreboard, summary } from "./summary.js";

/** @import { Decoration, Host, Panel } from "../../panels/panel.js" */
/** @typedef {import("./model/mode.js").Play} Play */

export const title = "round.title";
export const styles = [sheet];

const PEOPLE =
  "M9 5a3 3 0 1 0 .1 0M3 20a6 6 0 0 1 12 0M16 5.2a3 3 0 0 1 0 5.6M18 14.6a6 6 0 0 1 3 5.4";
const CORNERS = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";

/** What has not changed stays as it is, so that it keeps the focus. @type {WeakMap<Play, { state: string, made: Decoration }>} */
const shown = new WeakMap();

/** @type {(host: Host, play: Play) => Decoration} */
export function decorate(host, play) {
  const { look, store, t } = host;
  const progress = new ListProgress(play);
  const [{ standing }, name] = [progress, nameOf(play.settings, store)];
  const without = play.mode.without?.(play) ?? [];
  const [latest] = progress.marked;
  const sends = host.has("send") && !without.includes("send") && !!latest;
  const hasOptions = look.controls.has("settings") && !without.includes("round");
  const state = JSON.stringify([
    standing,
    name,
    sends,
    play.view.word,
    look.settings,
    t("round.title"),
  ]);
  const before = shown.get(play);
  if (before?.state === state) return before.made;

  const { words, size, over, retry, teams } = standing;
  const number = Math.max(1, Math.min(size, words.length + (play.save.counted ? 0 : 1)));
  const changeTurn = () => host.open("round", { turn: true });
  const turn = (/** @type {Record<string, string>} */ attributes) =>
    hasOptions &&
    !teams &&
    !!play.settings.assignment &&
    button(t("round.turn"), changeTurn, attributes);
  // Whoever has just opened the link may not be the pupil who played last. The bar has room for one
  // link, and a round that has not been sent comes first.
  const mayBeOthers = isInherited(host, play, progress) && !over;
  const offersLast = !words.length && !retry && sends && progress.isOwn(latest);
  const offersTurn =
    mayBeOthers &&
    !!play.settings.assignment &&
    (!offersLast || latest.sent === latest.marks.length);
  const options = t("round.options");
  const bar = h(
    "div",
    { class: "round-bar", part: "round" },
    h(
      "div",
      { class: "place" },
      name && h("p", { class: "list-name", dir: "auto" }, name),
      h("p", {}, t(retry ? "round.place.retry" : "round.place", { number, size })),
    ),
    offersTurn
      ? turn({ class: "quiet link" })
      : offersLast && button(t("round.last"), () => host.open("send"), { class: "quiet link" }),
    speaker(host, play),
    hasOptions &&
      iconButton(PEOPLE, () => host.open("round"), { "aria-label": options, title: options }),
    fullScreen(host, play.signal),
  );
  const made = {
    banner: [bar, teams && scoreboard(t, teams)],
    ending:
      over && play.view.word !== null
        ? [ending(host, progress, standing, sends), turn({ class: "quiet link turn" })]
        : [],
  };
  shown.set(play, { state, made });
  return made;
}

/** The first game that each element showed, if someone had begun the present turn before. @type {WeakMap<ShadowRoot, Play | null>} */
const inherited = new WeakMap();

/** @type {(host: Host, play: Play, progress: ListProgress) => boolean} */
function isInherited({ shadow }, play, progress) {
  if (!inherited.has(shadow)) {
    const [latest] = progress.marked;
    const isBegun = (!!latest && progress.isOwn(latest)) || play.view.misses > 0;
    inherited.set(shadow, isBegun ? play : null);
  }
  return inherited.get(shadow) === play;
}

/** @type {(host: Host, progress: ListProgress, standing: ListProgress["standing"], sends: boolean) => HTMLElement} */
function ending(host, progress, standing, sends) {
  const { session, look, t, open } = host;
  const retry = () => session.play && (progress.retry(), session.again());
  const missed = standing.words.some(({ status }) => status === "lost");
  const goesOn = look.controls.has("again");
  const isDue = !!session.play?.settings.assignment && standing.later === 0;
  return summary(host, standing, [
    missed && goesOn && button(t("round.retry"), retry, { part: "button retry" }),
    !standing.teams &&
      goesOn &&
      sends &&
      button(t("send.title"), () => open("send"), {
        part: "button send",
        class: isDue && "primary",
      }),
  ]);
}

/** @type {(host: Host, signal: AbortSignal) => HTMLElement | false} */
function fullScreen({ shadow: { host }, look, t }, signal) {
  const home = host.ownerDocument;
  if (!home.fullscreenEnabled || !look.controls.has("settings")) return false;
  const isOn = () => host.matches(":fullscreen");
  const toggle = () => (isOn() ? home.exitFullscreen() : host.requestFullscreen()).catch(() => {});
  const made = iconButton(CORNERS, toggle, {
    class: "quiet icon full",
    part: "button full-screen",
  });
  const label = () => {
    const text = t(isOn() ? "round.leave-full-screen" : "round.full-screen");
    return set(made, { "aria-label": text, title: text });
  };
  home.addEventListener("fullscreenchange", label, { signal });
  return label();
}

/** @param {Panel} panel */
export async function render({ session, look, t, show, close, open, has, redraw, given }) {
  const play = /** @type {Play} */ (await session.ready());
  // Another tab may start another game while the dialog is open.
  const now = () => (session.play?.mode === play.mode ? session.play : undefined);
  const progress = new ListProgress(play);
  const { teams } = progress.standing;
  const counts = ["0", "2", "3", "4"].map((count) => [count, +count ? count : t("teams.none")]);
  /** @param {string} count */
  function setTeams(count) {
    const current = now();
    if (current) new ListProgress(current).setTeams(+count, current.game);
    redraw();
  }
  /** @param {boolean} bySomeoneElse */
  function restart(bySomeoneElse) {
    const current = now();
    if (current) new ListProgress(current).restart(bySomeoneElse);
    close(() => current && session.again());
  }
  const again = h("div", { class: "row" });
  /** @param {"restart" | "turn"} what */
  function doubt(what) {
    const stay = button(t("cancel"), () => close());
    const confirm = button(t(`round.${what}`), () => restart(what === "turn"), { class: "danger" });
    fill(again, h("p", { class: "whole-row" }, t(`round.${what}.sure`)), stay, confirm);
    stay.focus();
  }
  if (given.turn) return (show(again), doubt("turn"));
  fill(
    again,
    button(t("round.restart"), () => doubt("restart")),
    button(t("round.turn"), () => doubt("turn")),
    !!now() &&
      progress.marked.length > 0 &&
      has("send") &&
      button(t("send.title"), () => open("send")),
  );
  show(
    h("h3", {}, t("teams.title")),
    set(tabs(t("teams.title"), counts, `${teams?.scores.length ?? 0}`, setTeams), {
      class: "tabs counts",
    }),
    h("p", { class: "note" }, t("teams.about")),
    check(t("settings.lowerCase"), !!look.settings.lowerCase, (on) =>
      look.prefer({ lowerCase: on || undefined }),
    ),
    again,
  );
}
