// The styles of the first screen. docs/embedding.md lists the variables and parts.

import { css } from "../ui/sheets.js";

export default css`
  :host {
    display: block;
    inline-size: 100%;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  * {
    box-sizing: border-box;
  }
  .game {
    all: initial;
    color-scheme: light dark;
    /* Our oldest browsers lack light-dark(). The theme in use has its variable unset, so var() gives
       the colour beside it. The other theme's variable is empty, so var() gives nothing. */
    --light: initial;
    --dark: ;
    --paper: var(--hangman-background, var(--light, #f8f2e4) var(--dark, #182120));
    --ink: var(--hangman-ink, var(--light, #231f2b) var(--dark, #f2eddf));
    --muted: var(--hangman-muted, var(--light, #675f58) var(--dark, #a9b4ad));
    --key: var(--hangman-key, var(--light, #fffdf7) var(--dark, #273331));
    --line: var(--hangman-line, var(--light, #cfc3aa) var(--dark, #465652));
    --miss: var(--hangman-miss, var(--light, #b9321a) var(--dark, #ff947a));
    --hit: var(--hangman-hit, var(--light, #1c6857) var(--dark, #8fd8bd));
    --wash: var(--hangman-wash, var(--light, #f4dca6) var(--dark, #26393a));
    --serif: var(
      --hangman-word-font,
      "Iowan Old Style",
      "Palatino Linotype",
      Charter,
      Georgia,
      serif
    );
    container: game / inline-size;
    contain-intrinsic-inline-size: 360px;
    display: grid;
    box-sizing: border-box;
    position: relative;
    block-size: 100%;
    min-block-size: min-content;
    visibility: inherit;
    border-radius: var(--hangman-radius, 14px);
    background: var(--paper);
    color: var(--ink);
    font: medium/1.35 var(--hangman-font, system-ui, sans-serif);
    overflow-wrap: anywhere;
    -webkit-tap-highlight-color: transparent;
  }
  @media (prefers-color-scheme: dark) {
    .game:not(.light) {
      --light: ;
      --dark: initial;
    }
  }
  .light {
    color-scheme: light;
  }
  .dark {
    color-scheme: dark;
    --light: ;
    --dark: initial;
  }
  .high {
    --paper: var(--light, #fff) var(--dark, #000);
    --key: var(--paper);
    --wash: var(--light, #eee) var(--dark, #222);
    --ink: var(--light, #000) var(--dark, #fff);
    --muted: var(--ink);
    --line: var(--ink);
    --miss: var(--light, #900000) var(--dark, #ffb4a0);
    --hit: var(--light, #003c8f) var(--dark, #9fd4ff);
  }
  :focus-visible {
    outline: 3px solid var(--hit);
    outline-offset: 1px;
  }
  .game:focus-visible {
    outline: 2px solid var(--hit);
    outline-offset: -2px;
  }
  h2,
  p,
  ul {
    margin: 0;
    padding: 0;
  }
  svg {
    inline-size: 24px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
  }
  button,
  input,
  select,
  textarea {
    font: inherit;
    color: inherit;
  }
  button {
    min-block-size: 44px;
    padding: 0 0.9em;
    border: 1.5px solid var(--line);
    border-radius: 10px;
    background: var(--key);
    font-weight: 600;
    cursor: pointer;
    touch-action: manipulation;
  }
  button[aria-disabled] {
    cursor: default;
  }
  .primary {
    background: var(--ink);
    border-color: var(--ink);
    color: var(--paper);
  }
  .quiet {
    padding: 0 0.55em;
    border-color: transparent;
    background: none;
    font-weight: 500;
  }
  .quiet[aria-disabled] {
    opacity: 0.4;
  }
  .link {
    color: var(--muted);
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }
  .icon {
    display: grid;
    place-items: center;
    flex: none;
    inline-size: 44px;
    padding: 0;
    outline-offset: -3px;
  }
  .wordless :is(h2, .level, .notices, .status, .tally p, .caption, .message, .over-keys, .ending) {
    visibility: hidden;
  }
  .unseen {
    position: absolute;
    inline-size: 1px;
    block-size: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .sheet {
    display: flex;
    flex-direction: column;
    justify-self: center;
    inline-size: 100%;
    min-inline-size: 0;
    max-inline-size: 600px;
    padding: 2px 10px 10px;
  }
  header {
    display: flex;
    align-items: center;
  }
  h2 {
    font: italic 700 1.6em/1.2 var(--serif);
    letter-spacing: -0.01em;
  }
  header h2 {
    padding-inline: 6px;
    font-size: clamp(1em, (100cqi - 120px) / var(--letters, 7) / 0.7, 1.6em);
  }
  header > span {
    flex: 1;
  }
  .level {
    min-block-size: 1.35em;
    margin-block-end: -5px;
    color: var(--muted);
    font-size: 0.95em;
    font-weight: 400;
  }
  .notice {
    display: flex;
    align-items: center;
    margin-block: 2px;
    padding-inline-start: 0.8em;
    border-radius: 10px;
    background: var(--wash);
    font-size: 0.82em;
  }
  .notice p {
    flex: 1;
    padding-block: 0.3em;
  }
  .play {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: center;
  }
  .paged .sheet > :is(header, .play),
  .status:not([hidden]) ~ .page {
    display: none !important;
  }
  .stage {
    display: flex;
    flex: 1 0 var(--hangman-drawing-height, 190px);
    max-block-size: 440px;
    gap: 8px;
  }
  .picture {
    position: relative;
    flex: 4.4;
  }
  canvas {
    position: absolute;
    inline-size: 100%;
    block-size: 100%;
    object-fit: contain;
    color: var(--ink);
    caret-color: var(--miss);
    outline-color: var(--wash);
    transition:
      color 1ms,
      caret-color 1ms,
      outline-color 1ms;
  }
  .tally {
    display: flex;
    flex: 2;
    flex-direction: column;
    justify-content: center;
    gap: 6px;
    font-size: 0.9em;
    font-weight: 600;
  }
  .pips,
  .misses {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  .pips:where(:not(.many)) {
    max-inline-size: 75px;
    gap: 5px;
  }
  .pips.many i {
    inline-size: 7px;
    block-size: 7px;
  }
  .pips i {
    inline-size: 10px;
    block-size: 10px;
    border: 1.5px solid;
    border-radius: 50%;
    background: currentColor;
    transition: 0s var(--wait);
  }
  .pips .spent {
    background: none;
    color: var(--line);
  }
  .misses {
    gap: 0 0.5em;
    min-block-size: 2.5em;
    align-content: start;
    list-style: none;
    color: var(--miss);
    font: 600 1.15em/1.25 var(--serif);
  }
  .misses .whole {
    font-size: 0.7em;
    text-decoration: line-through;
  }
  .desk {
    container-type: inline-size;
    min-inline-size: 0;
  }
  .caption {
    text-align: center;
    color: var(--muted);
    font-size: 0.9em;
    max-block-size: 5.4em;
    overflow: auto;
    text-wrap: balance;
  }
  .topic {
    display: grid;
    justify-items: center;
  }
  /* It is as large to a finger as any button, but takes the room of a caption. */
  .topic button {
    position: relative;
    margin-block: -10px;
    color: var(--muted);
    font-size: 0.9em;
  }
  .topic button::after {
    content: "";
    display: inline-block;
    margin-inline-start: 0.5em;
    padding: 2.5px;
    border: solid;
    border-width: 0 1.5px 1.5px 0;
    vertical-align: 0.25em;
    rotate: 45deg;
  }
  .clue {
    color: var(--ink);
    font-size: 1.05em;
    text-wrap: balance;
  }
  .emoji {
    overflow: visible;
    color: var(--ink);
    font-size: clamp(56px, min(11svh, 20svh - 70px), 150px);
    line-height: 1.15;
  }
  /* On a short screen a category's picture stands beside its name, so that all keys show. */
  @media (height < 620px) {
    .topic.opens + .emoji {
      block-size: 0;
      padding-inline: 8px;
      font-size: 46px;
      text-align: start;
      translate: 0 -1.05em;
      pointer-events: none;
    }
  }
  .word,
  .word > span {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }
  .word {
    --cell: min(var(--largest, 54px) * var(--scale, 1), 99cqi / var(--cells, 8), var(--tallest, 100vw));
    min-block-size: calc(var(--largest, 54px) * 1.08);
    align-content: center;
    row-gap: 0.15em;
    font: 700 calc(var(--cell) * 0.8)/1.25 var(--serif);
  }
  .cell {
    display: flex;
    justify-content: center;
    inline-size: calc(var(--cell) * 0.82);
    block-size: 1.35em;
    margin-inline: calc(var(--cell) * 0.09);
    border-block-end: max(2px, 0.08em) solid;
    border-radius: 0 0 40% 60% / 0 0 2px 3px;
    white-space: pre;
  }
  .cell:nth-child(2n) {
    rotate: -1.2deg;
  }
  .cell:nth-child(3n) {
    rotate: 1deg;
  }
  .sign {
    border-color: transparent;
  }
  .thin {
    inline-size: calc(var(--cell) * 0.3);
    margin-inline: 0;
  }
  .number {
    display: flex;
  }
  .number .cell {
    margin-inline: calc(var(--cell) * -0.1);
  }
  /* The arrow at the end of a row says that the word goes on in the next. */
  .goes-on::after {
    content: "\21a9\fe0e";
    align-self: end;
    inline-size: calc(var(--cell) * 0.9);
    color: var(--muted);
    font:
      400 0.9em/1.2 system-ui,
      sans-serif;
    text-align: center;
  }
  [dir="rtl"] > .goes-on::after {
    scale: -1 1;
  }
  .unfound {
    color: var(--miss);
    border-block-end-style: dotted;
    border-radius: 0;
    font-style: italic;
  }
  .won .word {
    color: var(--hit);
  }
  .cell span,
  .message span {
    animation: land 0.25s var(--wait, 0s) backwards;
  }
  @keyframes land {
    from {
      opacity: 0;
      translate: 0 -0.25em;
    }
  }
  .message {
    display: grid;
    place-items: center;
    min-block-size: 34px;
    padding-block-start: 4px;
    text-align: center;
    color: var(--muted);
    font-size: 0.95em;
    line-height: 1.15;
  }
  .over .message {
    color: var(--ink);
    font: italic 600 min(1.2em, 5.2cqi) / 1.2 var(--serif);
    padding-block-start: 0.7em;
    white-space: pre-line;
  }
  .over .result {
    display: inline-block;
  }
  .aside {
    color: var(--muted);
    font: 400 0.7em/1 var(--hangman-font, system-ui, sans-serif);
    white-space: pre;
  }
  .over-keys {
    margin-block-end: 10px;
    font-size: 0.92em;
  }
  .actions,
  .over-keys form,
  .onward {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }
  .over-keys form,
  .doubt {
    flex-wrap: nowrap;
    align-items: center;
    gap: 4px;
  }
  .over-keys form button {
    flex: none;
  }
  .actions {
    font-size: min(1em, 4.4cqi);
  }
  .actions .quiet {
    padding-inline: min(0.55em, 1.5cqi);
  }
  .doubt {
    position: relative;
    gap: 8px;
    max-inline-size: 24em;
    margin-inline: auto;
    line-height: 1.1;
  }
  /* The question takes the place of the line under the word, and leaves the row to its answers. */
  .doubting .message {
    visibility: hidden;
  }
  .doubt p {
    position: absolute;
    inset: auto 0 100%;
    padding-block: 0.45em;
    font-weight: 600;
    text-align: center;
  }
  .over-keys .doubt > :not(p) {
    display: grid;
    flex: 1 1 0;
    align-items: center;
  }
  .danger {
    border-color: var(--miss);
    color: var(--miss);
  }
  button[aria-busy] {
    animation: pulse 0.6s 0.15s infinite alternate;
  }
  @keyframes pulse {
    to {
      opacity: 1;
    }
  }
  input,
  select,
  textarea {
    min-block-size: 44px;
    min-inline-size: 0;
    padding: 0 0.6em;
    border: 1.5px solid var(--muted);
    border-radius: 10px;
    background: var(--key);
    font-size: max(1em, 16px);
  }
  ::placeholder {
    color: var(--muted);
    opacity: 1;
  }
  .over-keys input {
    flex: 1;
    inline-size: 0;
  }
  .over-keys ::placeholder {
    font-size: min(1em, 4.4cqi);
  }
  /* On a phone a tick stands for the button's text, which leaves the field room for its own. */
  @container (width < 380px) {
    .over-keys input {
      padding-inline: 6px;
    }
    .over-keys form .primary {
      inline-size: 44px;
      padding: 0;
      font-size: 0;
    }
    .over-keys form .primary::after {
      content: "";
      display: block;
      inline-size: 7px;
      block-size: 14px;
      margin: -4px auto 0;
      border: solid;
      border-width: 0 2px 2px 0;
      rotate: 45deg;
    }
  }
  .keys,
  .keys div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px;
    inline-size: 100%;
  }
  .key {
    inline-size: calc((100% + 3.5px) / var(--columns, var(--narrow)) - 4px);
    padding: 0;
    border-block-end-width: 3px;
    font-size: min(1.15em, 58cqi / var(--columns, var(--narrow)));
    transition:
      background-color 0.1s var(--wait),
      color 0.1s var(--wait),
      border-color 0.1s var(--wait),
      background-size 0.1s var(--wait);
    background: linear-gradient(
        to top left,
        transparent calc(50% - 1px),
        var(--miss) 0 calc(50% + 1px),
        transparent 0
      )
      center / 0 0 no-repeat var(--key);
  }
  .key:active {
    translate: 0 1px;
  }
  .key.hit {
    background-color: var(--hit);
    border-color: var(--hit);
    color: var(--paper);
  }
  .key.miss {
    background-color: transparent;
    background-size: 26px 26px;
    border-color: transparent;
    color: var(--muted);
    font-weight: 400;
  }
  .key.waiting {
    background-color: var(--wash);
    border-color: var(--ink);
  }
  .sketch :is(.tally, .word, .over-keys, .unknown) {
    visibility: hidden;
  }
  .hinted {
    border: 3px dashed var(--hit);
  }
  .ending,
  .status {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 10px;
    text-align: center;
  }
  .ending {
    min-block-size: 210px;
    gap: 4px;
    padding-block-start: 6px;
  }
  .added {
    display: grid;
    gap: 2px;
    max-inline-size: 100%;
  }
  .word-card {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .nudge {
    font-size: 0.95em;
    text-wrap: balance;
  }
  .nudge p {
    max-inline-size: 24em;
    padding-block-start: 6px;
  }
  /* The card stays with the word that it is about. */
  [data-holds~="meaning"] .ending {
    align-content: start;
  }
  /* An ending needs more height than the keys, which a picture gives up on a small phone. */
  @media (height < 720px) {
    .over .emoji {
      font-size: 48px;
    }
  }
  .added:empty,
  .banner:empty,
  .caption:empty {
    display: none;
  }
  .lure {
    min-block-size: 54px;
    margin-block: 6px;
    padding-inline: 1.5em;
    border-color: var(--miss);
    border-radius: 27px;
    background: var(--miss);
    color: var(--paper);
    font: italic 700 1.35em/1.1 var(--serif);
    rotate: -1.5deg;
  }
  .told {
    color: var(--miss);
    font-weight: 600;
  }
  .onward {
    gap: 8px;
    margin-block-start: 6px;
  }
  .onward button {
    min-block-size: 48px;
    padding-inline: clamp(.6em, 100cqi - 305px, 1.4em);
  }
  /* Until the player has seen through it, the way to the review leads. */
  .lure:not([hidden]) ~ .onward .primary {
    background: var(--key);
    color: var(--ink);
  }
  .settling button {
    animation: arrive 0.8s ease-in;
  }
  @keyframes arrive {
    from {
      opacity: 0.15;
    }
  }
  .status {
    flex: 1;
    min-block-size: 420px;
    padding: 16px;
  }
  .status p {
    max-inline-size: 32em;
  }
  progress {
    accent-color: var(--hit);
  }
  @media (hover: hover) {
    .quiet:not([aria-disabled]):hover {
      background: var(--wash);
    }
    .key:not([aria-disabled]):hover {
      border-color: var(--ink);
      transition: none;
    }
  }
  @media (aspect-ratio >= 1) {
    @container game (width >= 620px) {
      .sheet {
        max-inline-size: 1120px;
        padding: 2px 3cqi 10px;
      }
      .play {
        flex-direction: row;
        align-items: center;
        gap: 4cqi;
      }
      .stage {
        flex: 4;
        flex-direction: column;
        block-size: clamp(250px, min(46cqi, 100svh - 110px), 540px);
        max-block-size: none;
      }
      .picture {
        flex: 1;
      }
      .tally {
        flex: none;
        align-items: center;
      }
      .pips,
      .misses {
        justify-content: center;
        max-inline-size: none;
      }
      .misses {
        min-block-size: 1.25em;
      }
      .desk {
        flex: 5;
      }
      .keys {
        --columns: var(--wide);
      }
      .word {
        --largest: 68px;
      }
    }
  }
  @container (width >= 420px) {
    .keys {
      --columns: var(--wide);
    }
  }
  @media (height >= 700px) {
    @container game (width >= 700px) {
      .sheet {
        font-size: 1.125em;
        padding-block-start: 14px;
      }
      .desk .key {
        min-block-size: 60px;
      }
    }
  }
  @media (height >= 700px) {
    .key {
      min-block-size: 52px;
    }
    .message {
      min-block-size: 48px;
    }
  }
  /* On a wide screen the rows of a phrase share a part of its height, so that all keys show. */
  @media (aspect-ratio >= 1) and (height >= 700px) {
    .word {
      --tallest: calc(18svh / (var(--rows, 1) + 0.5));
    }
  }
  /* A projector: all grows with the screen, and the clue can be read from the back. */
  @media (aspect-ratio >= 1) and (height >= 720px) {
    @container game (width >= 1500px) {
      .sheet {
        max-inline-size: none;
        font-size: min(1.5vw, 2.7svh);
      }
      .stage {
        flex: 3;
        block-size: min(42cqi, 100svh - 5em);
      }
      .sheet .icon {
        inline-size: 2em;
        block-size: 2em;
      }
      .sheet .icon svg {
        inline-size: 1.3em;
      }
      .pips i {
        inline-size: 0.6em;
        block-size: 0.6em;
      }
      .clue {
        font-size: max(40px, 1.6em);
        line-height: 1.2;
      }
      /* Only a long clue has a tabindex. */
      .clue[tabindex] {
        font-size: 1.3em;
      }
      .emoji {
        font-size: 5.5em;
      }
      .word {
        --largest: min(6.5vw, 11.5svh);
      }
      .desk .keys button,
      .onward button {
        min-block-size: 2.4em;
      }
    }
  }
  /* A phone on its side: the header shares a column with the drawing, and the keys get the height. */
  @media (aspect-ratio >= 1) and (height < 400px) {
    @container game (width >= 480px) {
      .sheet {
        display: grid;
        grid-template: auto auto 1fr / minmax(150px, 1fr) 2.3fr;
        gap: 0 10px;
        max-inline-size: 1120px;
        padding: 0 8px 4px;
      }
      header {
        grid-area: 2 / 1;
      }
      header h2,
      .level {
        display: none;
      }
      .notices {
        grid-area: 1 / 1 / 2 / 3;
      }
      .status {
        grid-area: 2 / 2 / 4;
        min-block-size: 0;
      }
      .play {
        display: contents;
      }
      .stage {
        grid-area: 3 / 1;
        flex-direction: column;
        gap: 0;
        block-size: auto;
        min-block-size: 150px;
        max-block-size: none;
      }
      .picture {
        flex: 1;
      }
      .tally {
        flex: none;
        align-items: center;
        gap: 3px;
      }
      .pips,
      .misses {
        justify-content: center;
        max-inline-size: none;
      }
      .misses {
        min-block-size: 1.25em;
      }
      .desk {
        grid-area: 2 / 2 / 4;
        align-self: center;
      }
      .word {
        --largest: 38px;
      }
      .message {
        min-block-size: 24px;
      }
      .over .message {
        padding-block-start: 0.3em;
        white-space: normal;
        font-size: 1em;
      }
      .over-keys {
        margin-block-end: 8px;
      }
      .keys {
        --columns: var(--wide);
      }
      .desk button,
      .desk input {
        min-block-size: clamp(36px, 13svh, 44px);
      }
      .ending {
        min-block-size: 150px;
        gap: 0;
      }
      .lure {
        margin-block: 4px;
        font-size: 1.15em;
      }
    }
  }
  @media (forced-colors: active) {
    canvas {
      forced-color-adjust: none;
      color: CanvasText;
      caret-color: CanvasText;
      outline-color: transparent;
    }
    .key.miss {
      text-decoration: line-through;
      border-style: dotted;
    }
    .key.hit {
      border-width: 5px;
    }
    .pips i {
      forced-color-adjust: none;
      color: CanvasText;
    }
    .pips .spent {
      color: GrayText;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    :not(canvas) {
      animation: none !important;
      transition: none !important;
    }
  }
`;
