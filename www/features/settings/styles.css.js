// The styles of the settings.

import { css } from "../../ui/sheets.js";

export default css`
  .preset {
    gap: 6px;
    padding: 10px;
    border-radius: 12px;
    background: var(--wash);
  }
  .preset .note {
    color: inherit;
  }
  .about {
    gap: 6px;
    min-block-size: 2.4em;
  }
`;
