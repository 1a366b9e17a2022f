// The form controls that dialogs share.

import { h } from "../ui/dom.js";

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const field = (label, control) =>
  h("label", { class: "field" }, h("span", {}, label), control);

/**
 * Replaces a select's options, and chooses `value` if it is among them.
 * @param {HTMLSelectElement} select
 * @param {string[][]} options Values with their labels.
 * @param {string} [value]
 */
export function offer(select, options, value = select.value) {
  select.replaceChildren(
    ...options.map(([own, label]) => h("option", { value: own, selected: own === value }, label)),
  );
  return select;
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} change
 * @param {string} [group] Makes it one radio button of this group.
 */
export function check(label, checked, change, group) {
  const box = h("input", {
    type: group ? "radio" : "checkbox",
    name: group,
    checked,
    change: () => change(box.checked),
  });
  return h("label", { class: "check" }, box, h("span", {}, label));
}

/**
 * A few choices side by side, of which one is taken.
 * @param {string} label
 * @param {string[][]} choices Values with their labels.
 * @param {string} chosen
 * @param {(value: string) => void} change
 */
export function tabs(label, choices, chosen, change) {
  const choice = (/** @type {string[]} */ [value, text]) => {
    const radio = { type: "radio", name: label, value, checked: value === chosen };
    return h(
      "label",
      {},
      h("input", { ...radio, change: () => change(value) }),
      h("span", {}, text),
    );
  };
  return h(
    "div",
    { class: "tabs", role: "radiogroup", "aria-label": label },
    ...choices.map(choice),
  );
}

/**
 * A button that opens the file picker.
 * @param {string} label
 * @param {(file: File) => void} take
 */
export function filePicker(label, take) {
  const input = h("input", { type: "file", hidden: true });
  input.addEventListener("change", () => {
    if (input.files?.[0]) take(input.files[0]);
    input.value = "";
  });
  return h(
    "span",
    {},
    h("button", { type: "button", part: "button", click: () => input.click() }, label),
    input,
  );
}

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function saveFile(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Sets the `--share` from which a bar takes its length.
 * @param {HTMLElement} element
 * @param {number} share
 */
export function sized(element, share) {
  element.style.setProperty("--share", `${share}`);
  return element;
}

/** A field for a word, which a phone must neither correct nor remember. @param {Record<string, unknown>} [attributes] */
export const wordInput = (attributes) =>
  h("input", {
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "none",
    spellcheck: "false",
    dir: "auto",
    ...attributes,
  });

/**
 * The button that Enter presses. Its form is never submitted, which a sandboxed frame forbids.
 * @param {string} label
 * @param {() => unknown} act
 */
export function submitButton(label, act) {
  const click = (/** @type {Event} */ event) => (event.preventDefault(), act());
  return h("button", { type: "submit", part: "button", class: "primary", click }, label);
}

/**
 * A listener that takes a dropped file for its own element, and not for the game around it.
 * @param {(file: File) => unknown} take
 */
export const onDroppedFile = (take) => (/** @type {DragEvent} */ event) => {
  const [file] = event.dataTransfer?.files ?? [];
  if (!file) return;
  event.preventDefault();
  event.stopPropagation();
  take(file);
};
