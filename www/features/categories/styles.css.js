import { css } from "../../ui/sheets.js";

export default css`
  .tiles {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 8px;
  }
  .tiles button {
    display: grid;
    align-content: start;
    gap: 4px;
    min-block-size: 92px;
    padding: 14px 2px 6px;
    font-size: min(0.85em, 3.8vw);
    line-height: 1.15;
  }
  .tiles span {
    font-size: 2.1rem;
  }
  .tiles [aria-pressed="true"] {
    border-color: var(--ink);
    background: var(--wash);
  }
  .found {
    flex: none;
    font-size: 2.6em;
    line-height: 1.2;
    animation: land 0.25s var(--wait, 0s) backwards;
  }
`;
