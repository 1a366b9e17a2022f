// Says why the page's modules did not load. It is a classic script, as those run from file:// too.

// By now the modules have run, or failed to: missing, cut short or empty.
addEventListener("DOMContentLoaded", () => {
  if (customElements.get("evil-hangman")) return;
  document.querySelector("main")?.classList.add("trouble");
  document
    .getElementById(location.protocol === "file:" ? "from-file" : "no-script")
    ?.removeAttribute("hidden");
});
