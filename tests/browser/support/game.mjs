// Plays an <evil-hangman> as a person does.

import { setTimeout } from "node:timers/promises";

export const LETTERS = "eaiorstnlcudpmhgbfywkvxzjq";

/** Asks again and again until the answer is truthy, and returns it. */
export async function until(ask, failure) {
  for (const deadline = Date.now() + 20_000; Date.now() < deadline; await setTimeout(15)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(typeof failure === "function" ? failure() : failure);
}

/** The view of the element, once it has one that passes `wanted`. */
export function view(page, wanted = () => true, selector = "evil-hangman") {
  let last;
  const ask = async () => {
    last = await page.evaluate((selector) => document.querySelector(selector)?.view, selector);
    return last && wanted(last) && last;
  };
  return until(ask, () => `No such view. The last was ${JSON.stringify(last)}`);
}

/** Waits until the page has drawn twice, by when its observers have all run. */
export const drawn = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  });

export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

/** Waits for some text to show. */
export const sees = (scope, text) => scope.getByText(text).first().waitFor();

export async function openFromMenu(page, name) {
  await press(page, "Menu");
  await press(page.getByRole("dialog"), name);
  const dialog = page.getByRole("dialog", { name });
  await dialog.locator(".body > *").first().waitFor();
  return dialog;
}

/** Types letters until they or the game run out, and returns the last view. */
export async function type(page, letters) {
  let now = await view(page);
  for (const letter of letters) {
    if (now.status !== "playing") break;
    const made = now.guesses.length;
    if ([...now.opening, ...now.guesses].some(({ guess }) => guess === letter)) continue;
    await page.keyboard.press(letter);
    now = await view(page, ({ guesses }) => guesses.length > made);
  }
  return now;
}

/** Plays to the end by asking for a hint before each letter. */
export async function followHints(page) {
  let now = await view(page);
  while (now.status === "playing") {
    await press(page, "Hint");
    await page.locator(".key.hinted").click();
    const made = now.guesses.length;
    now = await view(page, ({ guesses }) => guesses.length > made);
  }
  return now;
}

export async function giveUp(page) {
  await view(page);
  await page.locator("[part~=give-up]").click();
  await page.locator("[part~=confirm]").click();
  return view(page, ({ status }) => status === "lost");
}

export async function playAgain(page) {
  await page.locator("[part~=again]").click();
  return view(page, ({ status }) => status === "playing");
}

/** Sets properties of the element, and waits for the game that they start. */
export function restart(page, properties) {
  return page.evaluate((properties) => {
    const game = document.querySelector("evil-hangman");
    return new Promise((resolve, reject) => {
      game.addEventListener("hangman-start", ({ detail }) => resolve(detail));
      game.addEventListener("hangman-error", ({ detail }) => reject(new Error(detail.message)));
      Object.assign(game, properties);
    });
  }, properties);
}

/** What is on the canvas. */
export const picture = (page) => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());

/** Drops a file on an element. `content` is a text, or anything else that `Buffer.from` takes. */
export async function dropFile(target, name, content) {
  const dataTransfer = await target.page().evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], name));
      return transfer;
    },
    [name, [...Buffer.from(content)]],
  );
  await target.dispatchEvent("drop", { dataTransfer });
}
