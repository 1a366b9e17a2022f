// The styles of the choice of a language.

import { css } from "../../ui/sheets.js";

export default css`
  .language .languages {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(7.5em, 1fr));
    gap: 6px;
  }
  .languages button {
    padding-inline: 2px;
  }
  .languages [aria-pressed="true"] {
    border: 3px solid var(--hit);
    color: var(--hit);
  }
`;
