// Keeps the page for offline play: once the game has started, and never from inside a frame.

import { noteOfflineCopy } from "../engine/download.js";

/** What the page has loaded, from which the worker learns its languages. @type {Set<string>} */
const loaded = new Set();

async function keep() {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  // Some ways of blocking workers give nothing in place of an error.
  if (!registration) return;
  /** Each message also has the worker try again if its copy failed. */
  const tell = () =>
    (registration.installing ?? registration.waiting ?? registration.active)?.postMessage([
      ...loaded,
    ]);
  new PerformanceObserver((entries) => {
    for (const { name } of entries.getEntries()) loaded.add(name);
    tell();
  }).observe({ type: "resource", buffered: true });
  addEventListener("online", tell);
  addEventListener("hangman-start", tell);
}

/** A worker that did not load is asked for again at the next game. */
function keepAtStart() {
  addEventListener("hangman-start", () => keep().catch(keepAtStart), { once: true });
}

if (parent === window && "serviceWorker" in navigator) {
  if (navigator.serviceWorker.controller) noteOfflineCopy();
  navigator.serviceWorker.addEventListener("controllerchange", noteOfflineCopy);
  if (Reflect.get(document.querySelector("evil-hangman") ?? {}, "view")) keep().catch(keepAtStart);
  else keepAtStart();
}
