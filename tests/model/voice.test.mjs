// The voice that says a list's words.

import assert from "node:assert/strict";
import { test } from "node:test";
import { voiceFor } from "../../www/model/voice.js";

const voice = (name, lang, more) => ({
  name,
  lang,
  voiceURI: name,
  localService: true,
  default: false,
  ...more,
});
const APPLE = [
  voice("Albert", "en-US"),
  voice("Cloches", "en-US", { voiceURI: "com.apple.speech.synthesis.voice.Bells" }),
  voice("Eddy (German (Germany))", "de-DE"),
  voice("Karen", "en-AU"),
  voice("Daniel", "en-GB"),
  voice("Samantha", "en-US"),
  voice("Anna", "de-DE"),
  voice("Amélie", "fr_CA"),
  voice("Thomas", "fr-FR"),
];

test("no novelty voice is taken, and the list's region counts before the device's", () => {
  for (const [tag, preferred, name] of [
    ["en", [], "Samantha"],
    ["de", ["en-GB"], "Anna"],
    ["en", ["de-DE", "en", "en-GB"], "Daniel"],
    ["en-AU", ["en-GB"], "Karen"],
    ["fr", [], "Thomas"],
    ["fr-CA", ["fr-FR"], "Amélie"],
    ["pl", [], undefined],
  ])
    assert.equal(voiceFor(APPLE, tag, preferred)?.name, name, `${tag} ${preferred}`);
});

test("the device's default is taken, unless the list names another region", () => {
  const voices = [...APPLE, voice("Moira", "en-IE", { default: true })];
  assert.equal(voiceFor(voices, "en", ["en-US"]).name, "Moira");
  assert.equal(voiceFor(voices, "en-GB", []).name, "Daniel");
});
