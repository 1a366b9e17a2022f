// The styles of the statistics.

import { css } from "../../ui/sheets.js";

export default css`
  .figures {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(2.8em, 1fr));
    gap: 6px 2px;
    margin: 0;
    text-align: center;
  }
  .figures div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
  }
  .figures dt {
    color: var(--muted);
    font-size: min(0.75em, 3.3vw);
  }
  .figures dd {
    margin: 0;
    font: 700 1.45em/1.2 var(--serif);
  }
  .chart {
    margin: 6px 0 0;
  }
  .chart figcaption {
    text-align: center;
  }
  .chart dl {
    display: flex;
    gap: 3px;
    margin: 0 0 2px;
    font-size: 0.75em;
    text-align: center;
    white-space: nowrap;
  }
  .chart dl div {
    display: flex;
    flex: 1 1 0;
    flex-direction: column-reverse;
  }
  .chart dt {
    border-block-start: 1.5px solid var(--line);
    color: var(--muted);
  }
  .chart dd {
    margin: 0;
    border-block-end: calc(var(--share) * 48px) solid var(--hit);
    font-weight: 600;
  }
  .chart div:last-child dd {
    border-color: var(--miss);
  }
  .card {
    gap: 4px;
    padding: 2px 10px 10px;
    border: 1.5px solid var(--line);
    border-radius: 12px;
    background: var(--key);
  }
`;
