import { download } from "../../engine/download.js";
import { lessonLink } from "../../panels/lesson-link.js";
import { button, fill, h } from "../../ui/dom.js";
import sheet from "./styles.css.js";

/** @import { Panel } from "../../panels/panel.js" */
/** @import { Say } from "../../locales/texts.js" */

export const title = "help.title";
export const styles = [sheet];

/**
 * @typedef {object} Source
 * @property {string} name
 * @property {string} by
 * @property {string} url
 * @property {string[]} licences
 * @property {string[]} languages
 * @property {string} [via] The name of the source that draws on this one.
 * @property {boolean} [possible] It is not known to be behind these languages in particular.
 */
/**
 * @typedef {object} Credits What scripts/make-words writes to words/credits.json.
 * @property {{ tag: string, name: string, licences: string[] }[]} languages
 * @property {Source[]} sources
 * @property {Record<string, string>} addresses Where each licence can be read.
 */

/** @param {Panel<"look" | "t" | "texts" | "show" | "close">} panel */
export function render({ look, t, texts, show, close }) {
  const steps = /** @type {const} */ (["goal", "letters", "word", "helps"]).map((step) =>
    h("li", {}, t(`how.${step}`)),
  );
  show(
    h("ol", { class: "steps" }, ...steps, !look.settings.stealth && h("li", {}, t("how.par"))),
    button(t("how.done"), () => close(() => {}), { class: "primary" }),
    lessonLink({ look, t }),
    h("p", { class: "note" }, t("how.credit")),
    creditsDisclosure({ t, texts }),
  );
}

/** Few players open the credits, so they are fetched only then. @param {Panel<"t" | "texts">} panel */
function creditsDisclosure({ t, texts }) {
  const content = h("div", { class: "stack" });
  const summary = h("summary", {}, t("how.sources"));
  const details = h("details", { class: "more credits" }, summary, content);

  async function load() {
    fill(content, h("progress", { "aria-label": t("how.sources") }));
    try {
      const bytes = await download(new URL("../../words/credits.json", import.meta.url));
      fill(content, byLanguage(JSON.parse(new TextDecoder().decode(bytes)), t));
    } catch (error) {
      const retry = button(t("retry"), () => (summary.focus(), load()));
      fill(content, h("p", { role: "alert" }, texts.explain(error)), retry);
    }
  }
  details.addEventListener("toggle", load, { once: true });
  return details;
}

/** @type {(text: string, href: string) => HTMLElement} */
const link = (text, href) => h("a", { href, target: "_blank", rel: "noreferrer" }, text);

/**
 * A disclosure for each language. It holds names, which no locale translates.
 * @param {Credits} credits
 * @param {Say} t
 */
function byLanguage({ languages, sources, addresses }, t) {
  /**
   * The sources that were read directly, or else those that the source `via` draws on.
   * @type {(tag: string, via?: string) => HTMLElement | false}
   */
  const list = (tag, via) => {
    const items = sources
      .filter((source) => source.languages.includes(tag) && source.via === via)
      .map(({ name, url, by, licences, possible }) => {
        const terms = licences.flatMap((id) => [" · ", link(id, addresses[id])]);
        if (!terms.length) terms.push(" · ", t("how.no-licence"));
        if (possible) terms.push(" · ", h("i", {}, t("how.possible")));
        return h("li", {}, link(name, url), ` · ${by}`, ...terms, list(tag, name));
      });
    return items.length > 0 && h("ul", {}, ...items);
  };
  const disclosures = languages.map(({ tag, name, licences }) => {
    const terms = h("span", {}, ` · ${licences.join(" · ")}`);
    return h("details", {}, h("summary", {}, h("b", { lang: tag }, name), terms), list(tag));
  });
  return h("div", { class: "languages" }, ...disclosures);
}
