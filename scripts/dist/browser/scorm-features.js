// Takes the place of www/features/index.js in a SCORM package, which plays one list and nothing else.

import gradebook from "../../../www/features/gradebook/feature.js";
import { Gradebook, recordedBy } from "../../../www/features/gradebook/model/mode.js";
import { Platform, findApi } from "../../../www/features/gradebook/model/platform.js";
import results from "../../../www/features/results/feature.js";
import round from "../../../www/features/round/feature.js";
import settings from "../../../www/features/settings/feature.js";
import { Features } from "../../../www/model/features.js";

const platform = new Platform(findApi(window));
const mode = recordedBy(new Gradebook(platform));
addEventListener("pagehide", () => platform.finish());
// A page that comes back from the browser's history has told the platform that it was finished.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

export const FEATURES = new Features([
  settings,
  {
    ...gradebook,
    mode: { applies: () => true, load: async () => ({ mode }), ownKeys: true },
    decoration: { panel: "gradebook", when: () => true },
  },
  round,
  { ...results, panels: { send: results.panels.send } },
]);
