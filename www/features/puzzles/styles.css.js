import { css } from "../../ui/sheets.js";

export default css`
  .numbered {
    display: grid;
    grid-template-columns: 1fr 6em;
    align-items: end;
    gap: 8px;
  }
  .way,
  .way ol {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 4px;
    min-block-size: 28px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .way {
    gap: 0 8px;
    align-content: center;
    min-block-size: 50px;
    font-size: 0.92em;
  }
  .way > span {
    flex-basis: 100%;
  }
  .way li {
    display: grid;
    place-items: center;
    inline-size: 26px;
    block-size: 28px;
    border-radius: 7px;
    background: var(--hit);
    color: var(--paper);
    font-weight: 600;
  }
  .way .miss {
    border: 1.5px dashed;
    background: none;
    color: var(--miss);
  }
`;
