// The form in which the teacher renames one row of results, or merges it with another.

import { button, h } from "../../ui/dom.js";
import { field, offer, submitButton } from "../../panels/fields.js";

/** @import { Person } from "./tables.js" */

/**
 * @param {import("../../locales/texts.js").Say} t
 * @param {Person} person
 * @param {Person[]} people Every row of the table.
 * @param {{ identify: (results: Person["results"], name: string) => void, cancel: () => void }} ways
 */
export function personForm(t, person, people, { identify, cancel }) {
  const name = h("input", { value: person.name, maxlength: 60, dir: "auto", autocomplete: "off" });
  const others = people.filter((other) => other !== person);
  /** @param {Person} other */
  const nameOf = ({ name, forClass }) =>
    forClass && forClass !== person.forClass ? `${name} · ${forClass}` : name;
  /** Rows of one name and class are numbered in the order of the table. @param {Person} other */
  function labelOf(other) {
    const namesakes = people.filter((own) => nameOf(own) === nameOf(other));
    return nameOf(other) + (namesakes.length > 1 ? ` (${namesakes.indexOf(other) + 1})` : "");
  }
  const chosen = () => others[same.selectedIndex - 1];
  /** @type {HTMLSelectElement} */
  const same = h("select", { change: () => (name.value = (chosen() ?? person).name) });
  offer(same, [["", t("results.nobody")], ...others.map((other, at) => [`${at}`, labelOf(other)])]);
  const save = () =>
    identify([...(chosen()?.results ?? []), ...person.results], name.value.trim() || person.name);
  return h(
    "form",
    { class: "stack callout person" },
    h(
      "div",
      { class: "fields" },
      field(t("results.pupil"), name),
      others.length > 0 && field(t("results.same"), same),
    ),
    h(
      "div",
      { class: "row" },
      submitButton(t("results.save"), save),
      button(t("cancel"), cancel, { class: "quiet" }),
    ),
  );
}
