// Keeps the page for offline play: once the game has started, and never from inside a frame.

const keep = () => navigator.serviceWorker?.register("service-worker.js").catch(() => {});

if (parent === window) {
  if (Reflect.get(document.querySelector("evil-hangman") ?? {}, "view")) keep();
  else addEventListener("hangman-start", keep, { once: true });
}
