// The link format, with seeded inputs, on the browser's own unpacker.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./support/site.mjs";

const site = useSite();

test("links read back, and damaged ones never read as other words or throw oddly", async (t) => {
  const page = await site.open(t, "blank.html");
  const tally = await page.evaluate(async () => {
    const { decode, encode } = await import("./link/codec.js");
    let state = 1;
    const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
    const text = (length, top) => String.fromCodePoint(...Array.from({ length }, () => below(top)));
    const read = (fragment) =>
      decode(fragment, ["words", "seed"]).then(JSON.stringify, (error) => error.code);
    const tally = { same: 0, refused: 0, wrong: [] };
    for (let round = 0; round < 400; round++) {
      const settings = {
        words: text(below(200), [128, 0x600, 0x1ffff][round % 3]),
        seed: `${round}`,
      };
      const [link, json] = [await encode(settings, true), JSON.stringify(settings)];
      const at = 2 + below(link.length - 2);
      const damaged = [
        link.slice(0, at),
        `${link.slice(0, at)}A${link.slice(at + 1)}`,
        `z=${btoa(text(below(80), 256))}`,
        `z=${text(below(40), 0x3000)}`,
        `?${text(1 + below(40), 256)}x`,
      ];
      if ((await read(link)) === json) tally.same++;
      for (const fragment of damaged) {
        const result = await read(fragment);
        if (result === "bad-link") tally.refused++;
        else if (result !== json) tally.wrong.push([fragment, result]);
      }
    }
    return tally;
  });
  assert.deepEqual([tally.same, tally.wrong], [400, []]);
  assert.ok(tally.refused > 1900);
});
