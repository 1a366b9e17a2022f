// A drawing with no gallows: the misses build a snowman.

/** @type {import("./plan.js").Figure} */
export const figure = {
  scenery: [
    { d: "M108 22a76 76 0 1 0 .1 0", fill: "wash" },
    { d: "M6 190q46-7 94-2t94-1" },
    {
      d: "M30 104l-13 25 7-1-13 23 8-1-12 23q23 4 46 0l-12-23 8 1-13-23 7 1zM30 175v12",
      width: 2.6,
    },
    { d: "M24 50h.1M56 28h.1M52 78h.1M176 40h.1M186 132h.1M160 16h.1M14 84h.1", width: 4 },
  ],
  parts: [
    { d: "M96 130c-28 18-20 56 22 57s50-39 22-57", rank: 2 },
    { d: "M103 86c-26 14-16 49 15 49s41-35 15-49", rank: 3 },
    { d: "M103 54c-13 14-4 35 15 35s28-21 15-35", rank: 1 },
    { d: "M111 64v1M125 64v1", width: 4, rank: 6 },
    { d: "M117 68l21 6-21 1z", fill: "accent", rank: 8 },
    { d: "M93 104q-13-5-24-18", rank: 11 },
    { d: "M75 93l-10 1M75 93l1-12", width: 2, rank: 4 },
    { d: "M143 104q14-4 25-17", rank: 12 },
    { d: "M162 93l10 2M162 93l-1-12", width: 2, rank: 5 },
    { d: "M100 83q18 9 36 0l2 7-6 3 5 20-9 2-3-20q-15 2-27-5z", fill: "accent", rank: 7 },
    { d: "M116 106v1M116 119v1", width: 4.5, rank: 10 },
    { d: "M117 149v1M117 164v1", width: 4.5, rank: 9 },
    { d: "M95 54q23-4 46-1", width: 4.5, rank: 13 },
    { d: "M105 52l-2-25q15-4 30 0l-2 25z", fill: "ink" },
  ],
  alive: { after: 0, marks: [] },
  lost: [{ d: "M110 79q7 5 14 1", width: 2 }],
  won: [
    { d: "M118 68a28 28 0 1 0 .1 0", fill: "accent" },
    {
      d: "M118 58v-15M145 69l11-11M156 96h15M145 123l11 11M118 134v15M91 123l-11 11M80 96h-15M91 69l-11-11",
    },
    { d: "M109 89v2M127 89v2M106 102q12 13 24 0", width: 3 },
  ],
};
