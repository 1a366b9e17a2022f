import { css } from "../../ui/sheets.js";

export default css`
  /* The longest meaning takes two lines on a phone. */
  .meaning {
    display: grid;
    place-content: center;
    inline-size: min(100cqi, 26em);
    min-inline-size: 0;
    block-size: 2.6em;
    font-size: min(0.92em, 4.1cqi);
    line-height: 1.2;
    text-wrap: balance;
  }
  .meaning i {
    color: var(--muted);
  }
  .meaning p {
    animation: land 0.25s var(--wait, 0s) backwards;
  }
  /* A category's meanings are shorter, and share their row with a picture and a loudspeaker. */
  .meaning.pictured {
    inline-size: min(100cqi - 116px, 20em);
  }
  .meaning.defined.translated {
    block-size: 3.6em;
  }
  .meaning:not(.defined) {
    inline-size: 8em;
    block-size: 2.4em;
    font-size: 1.15em;
  }
`;
