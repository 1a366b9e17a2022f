// Says why the page's modules did not load. It is a classic script, as those run from file:// too,
// and it keeps to ES2015, for browsers that cannot even parse the modules.

// By now the modules have run, or failed to: missing, cut short, empty or too new.
addEventListener("DOMContentLoaded", () => {
  if (window.customElements && customElements.get("evil-hangman")) return;
  // The test of element/too-old.js, which a classic script cannot import.
  const isRecent = window.CompressionStream && CSS.supports("top:1dvh");
  const cause = !isRecent ? "too-old" : location.protocol === "file:" ? "from-file" : "no-script";
  const message = document.getElementById(cause);
  if (!message) return;
  message.hidden = false;
  /** @type {HTMLElement} */ (message.parentNode).classList.add("trouble");
});
