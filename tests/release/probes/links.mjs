// The games that links open.

import { deflateSync } from "node:zlib";
import { playOut, viewOf } from "./page.mjs";

const packed = (settings) => `z=${deflateSync(JSON.stringify(settings)).toString("base64url")}`;

const LINKS = {
  ...Object.fromEntries(
    [
      "#seed=7",
      ...["child", "easy", "hard", "master", "classic"].map((level) => `#level=${level}&seed=7`),
      "#opponent=dodger&length=5&lives=9&seed=3&later-name=1",
      "#list=easy&min-length=7&max-length=8&spare=2&seed=4294967295",
      "#list=large&length=11&seed=0&drawing=snowman&keyboard=qwerty",
      "#words=otter,heron,badger&seed=2",
      "#daily=2026-12-01",
      "#daily=2026-12-25",
      "embed.html?level=hard#seed=11",
    ].map((link) => [link, link]),
  ),
  "packed clues": `#${packed({ words: "word\tclue\notter\tswims\nheron\twades\n", "list-name": "River", seed: "1" })}`,
  "packed without clues": `#${packed({ words: "otter\tswims\nheron\twades\n", "no-clues": "", seed: "1" })}`,
  "packed used words": `#${packed({ words: "otter\nheron\nstork\n", used: "otter,stork", seed: "5" })}`,
  "packed Spanish": `#${packed({ words: "canción\nárbol\n", language: "es", "plain-letters": "", seed: "2" })}`,
  "packed stealth, overridden": `#${packed({ stealth: "", level: "hard", seed: "8" })}&seed=9`,
};

export const CASES = Object.fromEntries(
  Object.entries(LINKS).map(([name, link]) => [
    name,
    async (page) => {
      await page.visit(link);
      return [await viewOf(page), await playOut(page)];
    },
  ]),
);
