// The uploaded folder, used by a site on another origin.

import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "../../scripts/lib/static-server.mjs";
import { errorsOf, openDialog, playToEnd, press, viewAfter } from "../browser/support/play.mjs";
import { POLICY, useSite } from "../browser/support/site.mjs";
import { copyOf } from "./support/scratch.mjs";

const root = copyOf("dist/embed");
const site = useSite({
  root,
  headers: { "Content-Security-Policy": POLICY, "Access-Control-Allow-Origin": "*" },
  files: {
    "birds.txt": "heron",
    "own.html": `<!doctype html><script type="module" src="evil-hangman.js"></script>
      <evil-hangman controls="all" words="heron"></evil-hangman>`,
  },
});

/** Opens a page of another origin, which keeps the messages that it is sent. */
async function visitHost(t, body, prepare) {
  const html = `<!doctype html><meta charset=utf-8><title>Host</title><link rel=icon href=data:,>
    <script>messages = []; heights = []; onmessage = ({ data }) =>
      data.type === "hangman-resize" ? heights.push(data.detail.height) : messages.push(data)</script>
    <input autofocus>${body}`;
  const host = await serve({ files: { "index.html": html } });
  t.after(host.close);
  const profile = await site.profile(t, {
    serviceWorkers: "allow",
    viewport: { width: 400, height: 800 },
  });
  await prepare?.(profile);
  const page = await profile.newPage();
  const errors = errorsOf(page);
  await page.goto(host.url);
  return { page, frame: page.frames().at(-1), errors, profile };
}

const iframe = (address, more = "", home = site.url) =>
  `<iframe src="${home}${address}" width="100%" height="640" frameborder="0" ${more}></iframe>`;

async function messagesUpTo(page, type) {
  await page.waitForFunction(
    (type) => globalThis.messages.some((sent) => sent.type === type),
    type,
  );
  return page.evaluate(() => globalThis.messages);
}

test("the frame posts each event of one game to its parent, and leaves no trace", async (t) => {
  const address = "embed.html#opponent=greedy&length=5&lives=3&seed=7";
  const { page, frame, errors, profile } = await visitHost(t, iframe(address));
  const first = await viewAfter(frame);
  assert.deepEqual([first.pattern, first.lives], ["*****", 3]);
  assert.equal(await page.evaluate(() => document.activeElement.localName), "input");

  const last = await playToEnd(frame);
  assert.deepEqual(
    (await messagesUpTo(page, "hangman-end")).map(({ type }) => type),
    ["hangman-start", ...last.guesses.map(() => "hangman-guess"), "hangman-end"],
  );
  assert.deepEqual(await page.evaluate(() => globalThis.messages.at(-1).detail), last);
  const traces = await frame.evaluate(async () => [
    ...Object.keys(localStorage),
    ...Object.keys(sessionStorage),
    ...(await caches.keys()),
    ...(await navigator.serviceWorker.getRegistrations()),
  ]);
  assert.deepEqual([traces, profile.serviceWorkers(), errors], [[], [], []]);
});

test("the game fills its frame, which does not scroll", async (t) => {
  const { page, frame } = await visitHost(t, iframe("embed.html"));
  await viewAfter(frame);
  for (const width of [296, 400, 900]) {
    await page.setViewportSize({ width, height: 800 });
    await frame.waitForFunction((width) => innerWidth === width - 16, width);
    const sizes = await frame.evaluate(() => {
      const game = document.querySelector("evil-hangman").shadowRoot.querySelector("[part=game]");
      const { scrollWidth, scrollHeight } = document.documentElement;
      return [game.offsetWidth, game.offsetHeight, scrollWidth, scrollHeight];
    });
    assert.deepEqual(sizes, [width - 16, 640, width - 16, 640]);
  }
});

test("the query sets the list and the look, under the fragment", async (t) => {
  const query = new URLSearchParams({
    src: "birds.txt",
    theme: "dark",
    contrast: "high",
    controls: "title keyboard",
    texts: JSON.stringify({ title: "Pendu" }),
    sound: "",
    xray: "",
    lives: 9,
    wmode: "opaque",
    "storage-key": "kept",
  });
  const { frame } = await visitHost(t, iframe(`embed.html?${query}#lives=12`));
  await frame.getByRole("heading", { name: "Pendu" }).waitFor();
  const { word, lives } = await playToEnd(frame);
  assert.deepEqual([word, lives], ["heron", 12]);
  const look = await frame
    .locator("evil-hangman")
    .evaluate((game) => [game.theme, game.contrast, game.sound, game.xray, game.storageKey]);
  assert.deepEqual(look, ["dark", "high", true, true, null]);
});

for (const [address, code] of [
  ["#z=cut", "bad-link"],
  ["?theme=pink", "bad-attribute"],
  ["?src=gone.txt", "fetch-failed"],
]) {
  test(`${address} shows a message in the frame, and posts it`, async (t) => {
    const { page, frame } = await visitHost(t, iframe(`embed.html${address}`));
    const [{ detail }] = await messagesUpTo(page, "hangman-error");
    assert.equal(detail.code, code);
    await frame.getByText(detail.message).waitFor();
  });
}

test("in a sandbox, with no storage and no forms, a whole word can be guessed", async (t) => {
  const sandboxed = iframe("embed.html?words=heron&opponent=honest", 'sandbox="allow-scripts"');
  const { page, frame, errors } = await visitHost(t, sandboxed);
  await assert.rejects(
    frame.evaluate(() => localStorage),
    /SecurityError/,
  );
  await press(frame, "Guess word");
  await frame.getByRole("textbox").fill("otter");
  await press(frame, "Guess");
  assert.equal((await viewAfter(frame, 1)).misses, 1);
  await press(frame, "Guess word");
  await frame.getByRole("textbox").fill("heron");
  await page.keyboard.press("Enter");
  assert.equal(
    (await messagesUpTo(page, "hangman-end")).find(({ type }) => type === "hangman-end").detail
      .status,
    "won",
  );
  assert.equal(await frame.locator("[part=notice]").count(), 0);
  assert.deepEqual(errors, []);
  await openDialog(frame, ".settings", "Settings");
});

test("in a sandbox without the CORS header, the frame says what it needs", async (t) => {
  const plain = await serve({ root });
  t.after(plain.close);
  const { frame } = await visitHost(t, iframe("embed.html", 'sandbox="allow-scripts"', plain.url));
  await frame.getByText("Access-Control-Allow-Origin").waitFor();
});

test("both snippets of the Embed dialog play on another site, and register nothing", async (t) => {
  const home = await site.open(t, "own.html");
  await viewAfter(home);
  const dialog = await openDialog(home, ".embed", "Menu", "Share", "Embed");
  const snippets = await dialog.locator("textarea").allTextContents();
  assert.equal(snippets.length, 2);
  assert.ok(snippets[0].includes(`src="${site.url}head-start.js"`));
  for (const snippet of [...snippets, iframe("#words=heron")]) {
    const { frame, profile } = await visitHost(t, snippet);
    assert.equal((await playToEnd(frame)).word, "heron");
    assert.deepEqual(profile.serviceWorkers(), []);
  }
});

test("a frame that is grown to the height that it posts has nothing to scroll", async (t) => {
  const low = iframe("embed.html#seed=7").replace("640", "300");
  const grow = `<script>addEventListener("message", ({ data }) => {
    if (data.type === "hangman-resize") document.querySelector("iframe").height = data.detail.height;
  })</script>`;
  const { page, frame } = await visitHost(t, low + grow);
  const fits = () => {
    const boxes = document
      .querySelector("evil-hangman")
      .shadowRoot.querySelectorAll(".game, .sheet");
    return innerHeight > 300 && [...boxes].every((box) => box.scrollHeight <= box.clientHeight);
  };
  await viewAfter(frame);
  await frame.waitForFunction(fits);
  await playToEnd(frame);
  await frame.waitForFunction(fits);
  const heights = await page.evaluate(() => globalThis.heights);
  assert.ok(heights.length < 12 && Math.max(...heights) < 800, `${heights}`);
});

test("the element's snippet leaves a link where the server sends no CORS header", async (t) => {
  const bare = await serve({ root, files: { "own.html": site.files["own.html"] } });
  t.after(bare.close);
  const home = await site.open(t, `${bare.url}own.html`);
  await viewAfter(home);
  const dialog = await openDialog(home, ".embed", "Menu", "Share", "Embed");
  assert.match(await dialog.innerText(), /Access-Control-Allow-Origin: \*/);
  const [element, frame] = await dialog.locator("textarea").allTextContents();
  assert.match(frame, /allow="[^"]*fullscreen/);
  const { page } = await visitHost(t, element);
  await page.getByRole("link", { name: "Play Hangman" }).click();
  assert.equal((await viewAfter(page)).pattern, "*****");
});

test("an element on another site shares links to the folder's own page", async (t) => {
  const { page } = await visitHost(
    t,
    `<script type="module" src="${site.url}evil-hangman.js"></script>
     <evil-hangman controls="all" lives="2"></evil-hangman>`,
  );
  await playToEnd(page);
  const shared = await (await openDialog(page, ".share", "Share")).locator("textarea").inputValue();
  assert.equal(shared.split("\n").at(-1).split("#")[0], site.url);
});
