// The styles of the settings.

import { css } from "../../ui/sheets.js";

export default css`
  .about {
    gap: 6px;
    min-block-size: 2.4em;
  }
`;
