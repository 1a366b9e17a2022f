// The styles of playing with a friend.

import { css } from "../../ui/sheets.js";

export default css`
  .masked {
    -webkit-text-security: disc;
  }
  .friend .ways button {
    flex: 1 1 auto;
    min-block-size: 48px;
  }
  .friend .exits {
    justify-content: center;
    gap: 0 8px;
    margin-block: -4px -10px;
  }
  .friend .exits:empty {
    display: none;
  }
  .score {
    display: flex;
    justify-content: center;
    gap: 8px;
    list-style: none;
  }
  .score li {
    display: grid;
    min-inline-size: 6.5em;
    padding: 6px 12px;
    border-radius: 12px;
    background: var(--wash);
    font-size: 0.85em;
    text-align: center;
  }
  .score b {
    font: 700 2em/1.1 var(--serif);
  }
`;
