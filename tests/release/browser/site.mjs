import { after } from "node:test";
import { ROOT } from "../fixture.mjs";
import { openSite } from "../probes/page.mjs";

const site = await openSite(ROOT);
after(site.close);

export const { inProfile } = site;
