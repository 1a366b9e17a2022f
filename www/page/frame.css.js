// The styles that fit the game into a narrow frame, which cannot grow as a page does. The drawing
// gives way to the keys, and then a long clue scrolls. If that is not enough, all under the drawing scrolls.

import { css } from "../ui/sheets.js";

export default css`
  @media (width < 620px) and (height >= 600px) {
    :host(.framed) :is(.game, .sheet, .play, .desk) {
      min-block-size: 0;
    }
    :host(.framed) .stage {
      flex: 1 100000 140px;
      min-block-size: 96px;
    }
    :host(.framed) .misses {
      flex: 0 1 2.5em;
      min-block-size: auto;
    }
    :host(.framed) .desk {
      display: flex;
      flex-direction: column;
      position: relative;
      /* Room for focus rings, which the scrolling would cut off. */
      margin: -10px;
      padding: 10px;
      overflow: hidden auto;
    }
    :host(.framed) .desk > * {
      flex-shrink: 0;
    }
    /* Only a long clue has a tabindex. */
    :host(.framed) .clue[tabindex] {
      flex-shrink: 1;
      min-block-size: 2.4em;
      max-block-size: none;
      font-size: 0.9em;
      line-height: 1.2;
    }
    /* The --scale of a phrase falls below 1 as it gets longer, and here its letters shrink faster. */
    :host(.framed) .word {
      --tallest: max(18px, 54px - (1 - var(--scale, 1)) * 200px);
    }
    :host(.framed) .desk > .ending {
      flex: 0 100000 210px;
      min-block-size: auto;
    }
  }
`;
