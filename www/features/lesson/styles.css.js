import { css } from "../../ui/sheets.js";

export default css`
  .paged .sheet {
    display: flex;
    max-inline-size: 75em;
  }
  .page,
  .lesson {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-inline-size: 0;
  }
  .lesson {
    container-type: inline-size;
    gap: 6px;
    overflow-wrap: break-word;
  }
  .masthead {
    flex-wrap: nowrap;
    justify-content: space-between;
    padding-block-start: 6px;
  }
  .masthead h2 {
    font-size: min(1.5em, 4.4cqi);
  }
  .masthead a {
    padding-block: 3px;
    color: var(--muted);
    font-size: min(0.9em, 3.6cqi);
    white-space: nowrap;
  }
  .lesson nav {
    display: flex;
    border-block-end: 1.5px solid var(--line);
  }
  .lesson nav button {
    flex: 1 1 auto;
    border-radius: 10px 10px 0 0;
    font-size: 0.9em;
  }
  .lesson nav [aria-current] {
    border-block-end: 3px solid var(--hit);
    color: var(--hit);
    font-weight: 700;
  }
  .lesson h3 {
    margin: 0;
    outline: none;
  }
  .about-step {
    font-size: min(1em, 4cqi);
  }
  .lesson .row:empty,
  .tools > span:empty,
  .said:empty {
    display: none;
  }
  /* The keys stay in place, whatever the families' number. */
  .scene {
    display: flex;
    position: relative;
    flex: 1 0 8.5em;
    flex-direction: column;
    gap: 8px;
    padding: 4px;
    contain: size;
    overflow: auto;
  }
  .scene > :first-child {
    margin-block-start: auto;
  }
  .scene > :last-child {
    margin-block-end: auto;
  }
  .scene > :is(progress, button) {
    align-self: center;
  }
  .said {
    min-block-size: 3.6em;
    font-size: min(1em, 4cqi);
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
  }
  .groups {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px;
    list-style: none;
  }
  .groups > li {
    display: grid;
    font-size: min(1em, 4.2cqi);
    flex: 1 1 8.5em;
    max-inline-size: 17em;
  }
  .group {
    display: grid;
    align-content: start;
    justify-items: center;
    gap: 2px;
    padding: 0.4em 0.5em;
    border: 2px solid var(--line);
    border-radius: 12px;
    background: var(--key);
    font-weight: 400;
    text-align: center;
  }
  .groups > .all {
    max-inline-size: 30em;
  }
  .group.kept {
    border-color: var(--hit);
    box-shadow: 0 0 0 1.5px var(--hit);
  }
  .group.left {
    border-style: dashed;
    background: none;
    color: var(--muted);
  }
  .group.wrong {
    border-color: var(--miss);
  }
  .board {
    font:
      700 1.25em/1.2 ui-monospace,
      monospace;
    letter-spacing: 0.14em;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .group .size,
  .group strong {
    font-size: 0.85em;
  }
  .group strong {
    color: var(--miss);
  }
  .group .free {
    color: var(--muted);
    font-weight: 400;
  }
  .members span {
    display: inline-block;
    margin: 1px;
    padding-inline: 0.4em;
    border-radius: 0.6em;
    background: var(--wash);
    color: var(--ink);
    overflow-wrap: anywhere;
  }
  .scene .note {
    text-align: center;
  }
  .scene table {
    inline-size: 100%;
    max-inline-size: 44em;
    margin-inline: auto;
    border-collapse: collapse;
    table-layout: fixed;
    font-size: min(1em, 3.9cqi);
    text-align: center;
  }
  .scene thead th {
    position: sticky;
    inset-block-start: -4px;
    background: var(--paper);
    vertical-align: bottom;
  }
  .scene thead th:first-child {
    inline-size: 1.8em;
  }
  .scene tbody > tr > * {
    padding: 3px 0;
    border-block-start: 1px solid var(--line);
  }
  .scene small {
    display: block;
    font-weight: 400;
  }
  .scene .missed {
    color: var(--miss);
  }
  .tree,
  .tree ul {
    display: flex;
    justify-content: center;
    list-style: none;
  }
  .tree {
    font-size: min(0.9em, 3.7cqi);
  }
  .tree li {
    display: flex;
    position: relative;
    flex-direction: column;
    align-items: center;
    padding-inline: min(1.5em, 0.5cqi);
  }
  /* Each answer hangs from a bar, which spans from the first answer's middle to the last one's. */
  .tree ul > li {
    --bar: top / 100% 2px;

    padding-block-start: 8px;
    background:
      linear-gradient(var(--muted) 0 0) top / 2px 8px no-repeat,
      linear-gradient(var(--muted) 0 0) var(--bar) no-repeat;
  }
  .tree ul > :first-child {
    --bar: top right / 50% 2px;
  }
  .tree ul > :last-child {
    --bar: top left / 50% 2px;
  }
  [dir="rtl"] .tree {
    direction: ltr;
  }
  .tree .group {
    padding: 0.2em 0.25em;
    line-height: 1.15;
  }
  .tree .board {
    font-size: 1.1em;
    white-space: pre;
  }
  .tree > li > .group .size,
  .tree .leaf .size {
    display: none;
  }
  .then {
    padding: 2px;
    font-size: 0.9em;
    font-weight: 600;
  }
  .checker {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20em, 100%), 1fr));
    align-items: start;
    gap: 12px 24px;
  }
  .checker textarea {
    font-family: ui-monospace, monospace;
  }
  .lesson .keys {
    --columns: 9;
  }
  .paged .lesson .key {
    min-block-size: 44px;
    font-size: min(1.1em, 58cqi / var(--columns));
  }
  .tools {
    gap: 0 8px;
  }
  .tools :is(summary, button, .field) {
    font-size: min(1em, 4cqi);
  }
  .tools .field {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .tools [aria-disabled="true"] {
    opacity: 0.4;
  }
  .tools .primary {
    margin-inline-start: auto;
    padding-inline: 1.5em;
  }
  .tools details[open] {
    flex-basis: 100%;
    order: 1;
  }
  @container (width < 900px) {
    .lesson nav span {
      position: absolute;
      inline-size: 1px;
      overflow: hidden;
      clip-path: inset(50%);
      white-space: nowrap;
    }
    .lesson nav {
      margin-block-start: -6px;
    }
    .tools details {
      flex-basis: 100%;
      order: 1;
    }
    /* A phone's page scrolls by itself, so only a step with keys needs a box that does. */
    .scene.whole {
      flex: 1 0 auto;
      contain: none;
    }
  }
  /* A dictionary's families need the room on a phone. */
  @container (width < 560px) {
    .about-step.read {
      display: none;
    }
  }
  @container (width >= 560px) {
    .lesson .keys {
      --columns: 13;
    }
  }
  @container (width >= 900px) {
    .lesson .keys {
      --columns: 26;
    }
    /* The current tab names the step. */
    .lesson h3 {
      position: absolute;
      clip-path: inset(50%);
    }
    .said {
      min-block-size: 1.35em;
    }
    .groups > li:first-child:nth-last-child(-n + 3),
    .groups > li:first-child:nth-last-child(-n + 3) ~ li {
      font-size: 1.3em;
    }
    .checker .groups {
      font-size: 0.75em;
    }
    .tree {
      font-size: 1.1em;
    }
    .tree li {
      padding-inline: 0.6em;
    }
    .tree .group {
      padding-inline: 0.6em;
    }
  }
`;
