// KDE's KVTML, which KHangMan, Kanagram and Parley use, in both of its versions.

import { cut, oneLine } from "./page.js";
import { walk } from "./xml.js";

/** Grammar and marks, some of which have a `text` or a `comment` of their own. */
const IGNORED = (
  "information conjugation comparison declension multiplechoice grade wordtypes leitnerboxes " +
  "article personalpronouns"
).split(" ");
/** Where a text goes, by its element, and in version 2 by the number of its translation. */
const SLOTS = new Map(Object.entries({ o: 0, text1: 0, h: 1, comment1: 1, t: 2, text2: 2 }));

/**
 * @param {Uint8Array} bytes
 * @param {AbortSignal} [signal]
 */
export async function kvtmlText(bytes, signal) {
  /** Each with its word, its comment and its first translation. @type {{ id: string, texts: string[] }[]} */
  const entries = [];
  /** @type {Map<string, string>} */
  const lessons = new Map();
  let [locale, lesson, text, inLessons, translations] = ["", "", "", false, 0];
  /** @type {import("./xml.js").Visitor} */
  const visitor = {
    open(name, element) {
      const id = element.get("id") ?? "";
      if (name === "lessons") inLessons = true;
      else if (name === "entry" && inLessons) lessons.set(id, lessons.get(id) ?? lesson);
      else if (name === "entry" || name === "e") {
        if (entries.at(-1)?.texts.join("") === "") entries.pop();
        entries.push({ id, texts: ["", "", ""] });
        translations = 0;
      } else if (name === "translation") translations++;
      else text = "";
    },
    text(more) {
      text += more;
    },
    close(name) {
      const [slot, entry] = [SLOTS.get(name) ?? SLOTS.get(name + translations), entries.at(-1)];
      if (name === "lessons") inLessons = false;
      else if (name === "locale") locale ||= oneLine(text);
      else if (name === "name" && inLessons) lesson = cut(oneLine(text), 60);
      else if (slot !== undefined && entry) entry.texts[slot] ||= oneLine(text);
    },
  };
  await walk(new Blob([decode(bytes)]).stream(), IGNORED, visitor, signal);

  const tag = locale.replace("@latin", "-Latn").replaceAll("_", "-").split("@")[0];
  const lines = entries.map(
    ({ id, texts: [word, comment, translation] }) =>
      `${word}\t${translation || comment}\t${lessons.get(id) ?? ""}\n`,
  );
  const language = /^[a-z]{2,3}(-[a-z\d]{1,8}){0,3}$/i.test(tag) ? `# language: ${tag}\n` : "";
  return `${language}# entries: exact\n${lines.join("")}`;
}

/** Some lists that KDE ships are in Windows-1252, whatever they declare. @param {Uint8Array} bytes */
function decode(bytes) {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
