// Says why the page's modules did not load. It is a classic script, as those run from file:// too.

addEventListener(
  "error",
  ({ target }) => {
    if (!(target instanceof HTMLScriptElement)) return;
    const show = () => {
      document.querySelector("main")?.classList.add("trouble");
      document
        .getElementById(location.protocol === "file:" ? "from-file" : "no-script")
        ?.removeAttribute("hidden");
    };
    show();
    addEventListener("DOMContentLoaded", show);
  },
  true,
);
