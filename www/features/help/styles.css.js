// The styles of the help.

import { css } from "../../ui/sheets.js";

export default css`
  .steps {
    display: grid;
    gap: 8px;
    margin: 0;
    padding-inline-start: 1.3em;
  }

  .credits {
    font-size: 0.88em;
    overflow-wrap: anywhere;
  }
  .credits summary {
    padding-block: 13px;
  }
  .credits .languages {
    padding-inline-start: 1em;
  }
  .credits ul {
    display: grid;
    gap: 6px;
    margin: 0 0 6px;
    padding-inline-start: 1.2em;
  }
  .credits li ul {
    margin-block: 6px 0;
  }
  .credits summary span {
    color: var(--muted);
    font-weight: 400;
  }
`;
