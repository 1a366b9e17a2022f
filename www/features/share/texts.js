// The English of this feature's panels. It loads with them.

export default /** @type {const} */ ({
  "share.par": "Par {par}.",
  "share.story.honest": "It played fair. This time.",
  "share.story.idle": "The computer started without a word. Can you catch it out?",
  "share.story.helped": "The computer cheated, and on my side.",
  "share.story.dodged": "The computer cheats! It dodged me {count} times, and never lied.",
  "share.story.dodged.one": "The computer cheats! It dodged me once, and never lied.",
  "share.as-result": "My result",
  "share.as-dare": "A dare",
  "share.dare-label": "A dare that gives nothing away",
  "share.dare": "One word, {count} lives. I bet you can’t get it.",
  "share.dare.one": "One word, one life. I bet you can’t get it.",
  "dare.won": "Your friend won with {count} misses.",
  "dare.won.one": "Your friend won with {count} miss.",
  "dare.lost": "Your friend lost this game.",
  "dare.helped": "They had help.",
  "dare.ahead": "You did better!",
  "dare.behind": "They did better.",
  "dare.level": "It’s a draw.",
  "embed.about":
    "Paste either snippet into your site. It has the settings and the words of this game.",
  "embed.element": "Element",
  "embed.cors":
    "On another site, the element needs this game’s server to send the header {header}. The frame does not.",
  "embed.fallback": "Play Hangman",
  "embed.iframe": "Frame, for sites that allow no scripts",
  "embed.too-long":
    "This list is too long for an address. Put its file on your site, and name it in the element’s src attribute.",
});
