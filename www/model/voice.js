// Which of a device's voices says a list's words.

/** @typedef {Pick<SpeechSynthesisVoice, "name" | "voiceURI" | "lang" | "localService" | "default">} Voice */

/**
 * Apple's joke and character voices. Safari marks them by their address, and other browsers give only
 * their names.
 */
const NOVELTY_ADDRESS = /^com\.apple\.(eloquence|speech\.synthesis\.voice\.(?!Alex))/;
const NOVELTY_NAME =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Pipe Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)( \(|$)/;

/** The language and the region of a tag. Android writes `en_GB`. @param {string} tag */
function partsOf(tag) {
  const [language, ...rest] = tag.toLowerCase().split(/[-_]/);
  return { language, region: rest.find((part) => /^([a-z]{2}|\d{3})$/.test(part)) };
}

/**
 * The best voice for a language, if there is any.
 * @template {Voice} V
 * @param {V[]} voices
 * @param {string} tag That of the list.
 * @param {readonly string[]} preferred The device's languages, best first.
 */
export function voiceFor(voices, tag, preferred) {
  const { language, region } = partsOf(tag);
  const devices = preferred.map(partsOf).find((own) => own.language === language && own.region);
  const usual = new Intl.Locale(language).maximize().region?.toLowerCase();
  /** @type {(voice: V, wanted?: string) => boolean} */
  const isFrom = (voice, wanted) => !!wanted && partsOf(voice.lang).region === wanted;
  /** What is wanted of a voice, the most important first. @type {((voice: V) => boolean)[]} */
  const wishes = [
    (voice) => !NOVELTY_ADDRESS.test(voice.voiceURI) && !NOVELTY_NAME.test(voice.name),
    (voice) => isFrom(voice, region),
    (voice) => voice.default,
    // It needs no connection.
    (voice) => voice.localService,
    (voice) => isFrom(voice, devices?.region),
    (voice) => isFrom(voice, usual),
  ];
  let best = voices.filter((voice) => partsOf(voice.lang).language === language);
  for (const wish of wishes) if (best.some(wish)) best = best.filter(wish);
  return best.at(0);
}
