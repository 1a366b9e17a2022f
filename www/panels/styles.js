// The styles of the dialogs and the X-ray.

export const styles = `
dialog {
  inline-size: min(34em, 100vw - 16px); max-inline-size: none; max-block-size: calc(100dvh - 16px); padding: 0;
  border: 1.5px solid var(--line); border-radius: 16px; background: var(--paper); color: inherit;
  box-shadow: 0 18px 60px #0005; overscroll-behavior: contain; scrollbar-color: var(--line) transparent; overflow-wrap: break-word; scroll-padding-block: 8px;
}
dialog::backdrop { background: #14121a99; }
dialog.menu { inline-size: min(20em, 100vw - 16px); }
.top { display: flex; align-items: center; justify-content: space-between; padding: 8px 6px 0 16px; }
@media (height >= 420px) {
  dialog { scroll-padding-block: 64px; }
  .pinned { position: sticky; inset-block-end: 0; }
  .top { position: sticky; inset-block-start: 0; z-index: 1; background: var(--paper); }
}
.top h2 { outline: none; font-size: 1.4em; }
.body, .stack { display: flex; flex-direction: column; gap: 12px; min-inline-size: 0; }
.body { padding: 8px 16px 18px; }
.stack:empty, .note:empty, .warning:empty { display: none; }
h3 { margin: 8px 0 0; font: 700 1.1em/1.25 var(--serif); }
a { color: var(--hit); }
progress { inline-size: 100%; }
.stack[inert] { opacity: .55; transition: opacity .2s; }
.note { color: var(--muted); font-size: .88em; }
.warning, .callout { padding: .55em .8em; border-radius: 10px; background: var(--wash); font-size: .9em; overflow-wrap: anywhere; }
.row { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; }
.row > .grow { flex: 1 1 8em; min-inline-size: 0; overflow-wrap: anywhere; }
.fields { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(8.5em, 100%), 1fr)); gap: 10px; }
.field { display: grid; gap: 3px; min-inline-size: 0; align-content: end; }
.field > span, legend { padding: 0; font-size: .88em; font-weight: 600; }
.field > :not(span) { inline-size: 100%; }
textarea { padding: .5em .6em; resize: vertical; }
textarea[readonly] { font: .85em/1.4 ui-monospace, monospace; overflow-wrap: anywhere; }
.check { display: flex; align-items: center; gap: 10px; min-block-size: 44px; }
.check input { flex: none; inline-size: 22px; min-block-size: 22px; margin: 0; accent-color: var(--hit); }
fieldset .check { padding-block: 4px; font-size: .9em; }
.pinned { gap: 6px; padding-block: 8px; background: var(--paper); }
.pinned button { flex: 1 1 auto; padding-inline: .5em; font-size: .92em; }
.checks { gap: 0; }
fieldset { margin: 0; padding: 0; border: 0; min-inline-size: 0; }
.levels { display: grid; grid-template-columns: repeat(3, 1fr); gap: 6px; margin-block-start: 4px; }
.levels label {
  display: grid; place-items: center; position: relative; min-block-size: 44px; border: 1.5px solid var(--line);
  border-radius: 10px; background: var(--key); font-weight: 600;
}
.levels input { position: absolute; inset: 0; inline-size: 100%; block-size: 100%; margin: 0; opacity: 0; cursor: pointer; }
.levels label:has(:checked) { border: 3px solid var(--hit); color: var(--hit); }
.levels label:has(:focus-visible) { outline: 3px solid var(--ink); outline-offset: 1px; }
.menu .body { gap: 2px; padding-inline: 8px; }
.menu .body button { min-block-size: 48px; text-align: start; font-size: 1.05em; }
.plain, .families { list-style: none; }
.steps { display: grid; gap: 8px; margin: 0; padding-inline-start: 1.3em; }

.tags { display: flex; flex-wrap: wrap; gap: 4px; list-style: none; font-size: .9em; }
.tags li { padding: .1em .55em; border: 1px solid var(--line); border-radius: 1em; background: var(--key); overflow-wrap: anywhere; }
.read { max-block-size: 9.5em; overflow: auto; flex: none; }
.kept { gap: 0; }
.causes { display: grid; gap: 6px; padding-inline-start: 1.2em; font-size: .9em; overflow-wrap: anywhere; }

.headline { font: italic 700 1.6em/1.1 var(--serif); color: var(--miss); }
.step { display: grid; grid-template-columns: 2.1em 1fr 3em 1em .8em; align-items: center; gap: 6px; min-block-size: 32px; padding-inline: 2px; border-radius: 8px; font-variant-numeric: tabular-nums; }
summary.step { cursor: pointer; }
summary.step::after { content: ""; inline-size: 7px; block-size: 7px; border: solid var(--muted); border-width: 0 2px 2px 0; rotate: 45deg; translate: 0 -2px; }
[open] > summary.step::after { rotate: -135deg; translate: 0 2px; }
summary.step::-webkit-details-marker { display: none; }
summary.step:hover, [open] > .step { background: var(--wash); }
.step > .note { font-size: .8em; white-space: nowrap; }
.step > :nth-child(3) { text-align: end; font-size: .9em; }
.chip { display: grid; place-items: center; block-size: 28px; border-radius: 7px; background: var(--hit); color: var(--paper); font-weight: 700; }
.chip.miss { background: none; border: 1.5px dashed; color: var(--miss); }
.bar { justify-self: center; inline-size: max(4px, var(--share) * 100%); block-size: 24px; border-radius: 5px; background: var(--ink); forced-color-adjust: none; }
.bar.hit { background: var(--hit); }
.bar.miss { background: var(--miss); }
.grade { text-align: center; font-weight: 700; color: var(--muted); }
.grade.best { color: var(--hit); }
.funnel { gap: 0; }
.funnel .callout { margin-block: 4px; }
.detail { margin: 6px 0 10px; padding-inline-start: 10px; border-inline-start: 3px solid var(--wash); gap: 8px; font-size: .92em; }
.detail button { align-self: start; }
.families { display: grid; gap: 3px; }
.families li {
  display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 8px; padding: 3px 8px; border: 1.5px solid transparent; border-radius: 8px;
  background: linear-gradient(to right, var(--wash) calc(var(--share, 0) * 100%), var(--key) 0); font-size: .92em;
}
.families .taken { border-color: var(--ink); font-weight: 700; }
.families small { flex-basis: 100%; font-weight: 400; }
code { font-family: ui-monospace, monospace; letter-spacing: .14em; overflow-wrap: anywhere; }
[part=xray] {
  position: absolute; inset: 2px 0; overflow: auto; gap: 6px; padding: 0 8px 8px; scrollbar-color: var(--line) transparent;
  border: 1.5px dashed var(--line); border-radius: 12px; background: var(--paper); font-size: .88em;
}

.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(3.2em, 1fr)); gap: 6px 2px; margin: 0; text-align: center; }
.figures div { display: flex; flex-direction: column-reverse; justify-content: flex-end; }
.figures dt { color: var(--muted); font-size: .75em; }
.figures dd { margin: 0; font: 700 1.45em/1.2 var(--serif); }
.card { gap: 4px; padding: 2px 10px 10px; border: 1.5px solid var(--line); border-radius: 12px; background: var(--key); }
.month { display: grid; grid-template-columns: repeat(7, 1fr); gap: 3px; text-align: center; }
.month > * { display: grid; place-content: center; min-inline-size: 0; padding: 0; line-height: 1.05; }
.month span { color: var(--muted); font-size: .85em; }
.month .won { background: var(--hit); border-color: var(--hit); color: var(--paper); }
.month .lost { border-style: dashed; color: var(--miss); }
.month [aria-current] { border: 3px solid var(--ink); }
.months h3 { flex: 1; margin: 0; text-align: center; }
`;
