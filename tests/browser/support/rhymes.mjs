// A game on three rhymes whose review names them all. In a short list it would keep those that are
// still to come to itself, so longer words make this one a dictionary.

import { madeWords } from "../../model/support/school.mjs";

export const RHYMES = `#words=bill,dill,fill,${madeWords(1000)}&length=4&opponent=perfect`;
