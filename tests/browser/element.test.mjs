// The element as a guest: on a second origin, under the policy that docs/embedding.md gives.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { serve } from "../../scripts/lib/static-server.mjs";
import { drawn, giveUp, picture, press, restart, sees, until, view } from "./support/game.mjs";
import { ROOT, useSite } from "./support/site.mjs";

const site = useSite({ headers: { "Access-Control-Allow-Origin": "*" } });
const DOCS = readFileSync(`${ROOT}docs/embedding.md`, "utf8");

/** Opens a host page with this body, which records the events in `globalThis.events`. */
async function host(t, body, { files, script = true, ...contextOptions } = {}) {
  const policy = DOCS.match(/^default-src .*$/m)[0].replaceAll(
    "https://example.org",
    new URL(site.url).origin,
  );
  const tag = script ? `<script type="module" src="${site.url}evil-hangman.js"></script>` : "";
  const html = `<!doctype html><html lang="en"><title>Host</title><link rel="stylesheet" href="host.css">${tag}<body>${body}`;
  const server = await serve({
    files: { "index.html": html, "host.css": "", ...files },
    headers: { "Content-Security-Policy": policy },
  });
  t.after(server.close);
  const page = await (await site.profile(t, contextOptions)).newPage();
  await page.addInitScript(() => {
    globalThis.events = [];
    for (const type of ["start", "guess", "end", "error"])
      addEventListener(`hangman-${type}`, ({ detail }) => globalThis.events.push({ type, detail }));
  });
  site.server.requests.length = 0;
  await page.goto(server.url);
  return page;
}

const events = (page) => page.evaluate(() => globalThis.events);
const downloads = (ending) => site.server.requests.filter((path) => path.endsWith(ending)).length;

test("two games and a text field keep to themselves, and share one download", async (t) => {
  const page = await host(
    t,
    `<form action="sent"><input aria-label="Name" autofocus><evil-hangman id="a"></evil-hangman><evil-hangman id="b"></evil-hangman></form>`,
    { viewport: { width: 700, height: 1400 } },
  );
  await Promise.all(["#a", "#b"].map((id) => view(page, undefined, id)));
  await page.keyboard.type("ann");
  await press(page.locator("#b"), "E");
  await page.keyboard.press("t");
  await press(page.locator("#b"), "Guess word");
  await page.keyboard.type("x\n");
  assert.deepEqual(
    (await view(page, ({ guesses }) => guesses.length === 3, "#b")).guesses.map(
      ({ guess }) => guess,
    ),
    ["e", "t", "x"],
  );
  await press(page.locator("#b"), "Give up");
  await press(page.locator("#b"), "Give up");
  await view(page, ({ word }) => word, "#b");

  assert.deepEqual((await view(page, undefined, "#a")).guesses, []);
  assert.equal(await page.getByLabel("Name").inputValue(), "ann");
  assert.deepEqual(
    (await events(page)).map(({ type }) => type),
    ["start", "start", "guess", "guess", "guess", "end"],
  );
  const meanings = site.server.requests.filter((path) => path.includes("/meanings/")).length;
  assert.deepEqual([downloads(".wasm"), downloads(".txt") - meanings], [1, 1]);
  const traces = await page.evaluate(() => [
    document.title,
    location.pathname + location.search + location.hash,
    localStorage.length,
    sessionStorage.length,
    document.cookie,
  ]);
  assert.deepEqual(traces, ["Host", "/", 0, 0, ""]);
});

test("it loads nothing heavy until it is near, and never scrolls or takes the focus", async (t) => {
  const page = await host(t, `<p>Top</p><evil-hangman></evil-hangman>`, {
    files: { "host.css": "p { height: 4000px }" },
  });
  await page.evaluate(() => customElements.whenDefined("evil-hangman"));
  await drawn(page);
  assert.deepEqual(
    [
      downloads(".wasm"),
      downloads(".txt"),
      await page.evaluate(() => document.querySelector("evil-hangman").view),
    ],
    [0, 0, null],
  );
  await page.evaluate(() => scrollTo(0, 3200));
  await view(page);
  await page.keyboard.press("e");
  const after = await page.evaluate(async () => {
    const game = document.querySelector("evil-hangman");
    const { guesses } = await game.giveUp();
    await game.newGame();
    return [guesses, scrollY, document.activeElement.localName];
  });
  assert.deepEqual(after, [[], 3200, "body"]);
});

test("it survives early properties, a second import, changes during a load, and a move", async (t) => {
  const page = await host(t, `<evil-hangman></evil-hangman><div></div>`, { script: false });
  const result = await page.evaluate(async (url) => {
    const game = document.querySelector("evil-hangman");
    Object.assign(game, { lives: 3, opponent: "greedy", list: "large" });
    await Promise.all([import(url), import(`${url}?again`)]);
    const early = game.guess("o");
    await new Promise((resolve) => setTimeout(resolve));
    game.length = 12;
    game.removeAttribute("length");
    game.words = ["boot", "boon", "pole"];
    const first = await early;
    document.querySelector("div").append(game);
    const moved = game.view;
    game.remove();
    await Promise.resolve();
    const removed = game.view;
    document.body.append(game);
    return {
      first,
      moved,
      removed,
      back: await game.guess("o"),
      lives: game.getAttribute("lives"),
    };
  }, `${site.url}evil-hangman.js`);
  assert.deepEqual([result.first.pattern, result.first.lives, result.lives], ["*oo*", 3, "3"]);
  assert.deepEqual([result.moved, result.removed], [result.first, null]);
  assert.deepEqual([result.back.pattern, result.back.outcome], ["*oo*", "repeat"]);
});

test("a bad attribute or a failed src shows a message and fires an error", async (t) => {
  const cases = [
    [`opponent="nice"`, "bad-option", /"nice"/],
    [`length="five"`, "bad-option", /"length".*"five"/],
    [`length="31"`, "no-such-length", /lengths are 3 to/],
    [`lives="3" spare="1"`, "bad-option", /not both/],
    [`list="huge"`, "bad-attribute", /"list" cannot be "huge"/],
    [`words="123"`, "no-usable-words", /no word/],
    [`src="gone.txt"`, "fetch-failed", /did not load \(HTTP 404\)/],
    [`src="index.html"`, "fetch-failed", /web page/],
    [`daily="2026-02-30"`, "no-daily", /no daily puzzle/],
    [`theme="pink"`, "bad-attribute", /light, dark/],
    [`controls="hint cheat"`, "bad-attribute", /"cheat"/],
    [`texts="{"`, "bad-attribute", /JSON/],
  ];
  for (const [attributes, code, message] of cases) {
    const page = await host(t, `<evil-hangman ${attributes}></evil-hangman>`);
    await sees(page, message);
    assert.deepEqual(
      (await events(page)).filter(({ type }) => type === "error").map(({ detail }) => detail.code),
      [code],
      attributes,
    );
    await page.close();
  }
});

test("it plays a list from src, and recovers when a bad attribute is mended", async (t) => {
  const page = await host(t, `<evil-hangman src="words.csv" length="9"></evil-hangman>`, {
    files: { "words.csv": "word,clue\notter,<img src=x> swims" },
  });
  await sees(page, "no word of length 9");
  await assert.rejects(
    page.evaluate(() => document.querySelector("evil-hangman").guess("e")),
    /no word of length 9/,
  );
  await restart(page, { length: null });
  await sees(page, "Clue: <img src=x> swims");
  assert.equal(await page.locator("img").count(), 0);
});

test("stealth leaves no sign of the cheat, during the game or after", async (t) => {
  const page = await host(
    t,
    `<evil-hangman stealth xray controls="all" opponent="perfect" length="9" storage-key="k"></evil-hangman>`,
  );
  let seen = "";
  const look = async () => (seen += await page.locator("evil-hangman").ariaSnapshot());
  await press(page, "Hint");
  await sees(page, /^Try the letter/);
  await look();
  await giveUp(page);
  await look();
  for (const path of [
    ["Share"],
    ["Settings"],
    ["Menu"],
    ["Menu", "Statistics"],
    ["Menu", "Puzzles"],
    ["Menu", "How to play"],
  ]) {
    for (const name of path) await press(page, name);
    await page
      .getByRole("dialog", { name: path.at(-1) })
      .locator(".body button:visible")
      .first()
      .waitFor();
    await look();
    await page.keyboard.press("Escape");
  }
  assert.equal(
    seen.match(/evil|cheat|opponent|perfect|candidate|famil|really|x-ray|\bpar\b|force|undo/i)?.[0],
    undefined,
  );
});

test("the host's styles do not break it, and its variables reach the canvas", async (t) => {
  const hostile =
    "* { font: 40px/3 monospace; letter-spacing: 9px; color: lime; text-transform: lowercase } html { font-size: 3px } button, p { display: none }";
  const shots = [];
  for (const css of ["", hostile]) {
    const page = await host(t, `<div><evil-hangman seed="1" length="9"></evil-hangman></div>`, {
      files: { "host.css": `div { width: 280px } ${css}` },
    });
    await view(page);
    shots.push(await page.locator("evil-hangman").screenshot());
    assert.equal(
      await page
        .locator("div")
        .first()
        .evaluate((box) => box.scrollWidth),
      280,
    );
    await page.evaluate(() => document.body.style.setProperty("--hangman-ink", "rgb(1, 2, 250)"));
    const post = () =>
      page.locator("canvas").evaluate((canvas) =>
        canvas
          .getContext("2d")
          .getImageData(canvas.width * 0.23, canvas.height / 2, 1, 1)
          .data.join(),
      );
    await until(async () => (await post()) === "1,2,250,255", "The post keeps its colour.");
  }
  assert.ok(shots[0].equals(shots[1]));
});

test("controls chooses what shows, and drawing swaps the picture", async (t) => {
  const page = await host(t, `<evil-hangman controls="hint"></evil-hangman>`);
  await view(page);
  assert.deepEqual(await page.getByRole("button").allInnerTexts(), ["Hint"]);
  const gallows = await picture(page);
  await page.evaluate(() =>
    Object.assign(document.querySelector("evil-hangman"), {
      drawing: "snowman",
      keyboard: "azerty",
      controls: "keyboard",
    }),
  );
  await page.locator("canvas").waitFor();
  assert.notEqual(await picture(page), gallows);
  assert.match((await page.getByRole("button").allInnerTexts()).join(""), /^AZERTYUIOPQSD/);
  assert.equal((await events(page)).length, 1);
});

test("a thousand games and a thousand mounts do not grow its memory", async (t) => {
  const page = await host(t, `<evil-hangman length="9" lives="9"></evil-hangman>`, {
    script: false,
  });
  await page.evaluate(async (url) => {
    const instantiate = WebAssembly.instantiateStreaming;
    globalThis.memories = [];
    WebAssembly.instantiateStreaming = async (...given) => {
      const made = await instantiate(...given);
      globalThis.memories.push(made.instance.exports.memory);
      return made;
    };
    await import(url);
  }, `${site.url}evil-hangman.js`);
  const debug = await page.context().newCDPSession(page);
  const measure = async (count) => {
    const memory = await page.evaluate(async (count) => {
      const kept = document.querySelector("evil-hangman");
      for (let round = 0; round < count; round++) {
        const game = document.body.appendChild(
          Object.assign(document.createElement("evil-hangman"), {
            words: `otter, heron, ${"a".repeat(1 + (round % 30))}`,
          }),
        );
        await Promise.all([game.guess("e"), kept.newGame(), kept.guess("e")]);
        game.remove();
      }
      globalThis.events.length = 0;
      // Lists are let go by timers that were set before this one.
      await new Promise((resolve) => setTimeout(resolve));
      return globalThis.memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0);
    }, count);
    for (let pass = 0; pass < 3; pass++) await debug.send("HeapProfiler.collectGarbage");
    return {
      memory,
      ...(await debug.send("Memory.getDOMCounters")),
      ...(await debug.send("Runtime.getHeapUsage")),
    };
  };
  const [warm, after] = [await measure(100), await measure(1000)];
  assert.ok(
    warm.memory > 0 && after.memory <= warm.memory + 2 ** 17,
    `WebAssembly: ${warm.memory} to ${after.memory}`,
  );
  assert.ok(after.nodes <= warm.nodes + 300, `nodes: ${warm.nodes} to ${after.nodes}`);
  assert.ok(
    after.usedSize <= warm.usedSize + 2 ** 20,
    `heap: ${warm.usedSize} to ${after.usedSize}`,
  );
});

test("the docs list every attribute, control, variable and part", async (t) => {
  const page = await host(t, `<evil-hangman controls="all"></evil-hangman>`);
  await view(page);
  const names = await page.evaluate(() => {
    const { shadowRoot, constructor } = document.querySelector("evil-hangman");
    const css = [...shadowRoot.adoptedStyleSheets[0].cssRules].map((rule) => rule.cssText).join();
    const parts = [...shadowRoot.querySelectorAll("[part]")].flatMap((element) => [
      ...element.part,
    ]);
    return [...constructor.observedAttributes, ...css.match(/--hangman-[\w-]+/g), ...parts];
  });
  assert.deepEqual(
    names.filter((name) => !DOCS.includes(`\`${name}\``)),
    [],
  );
});
