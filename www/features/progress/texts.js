// The English of this feature's panels. It loads with them.

export default /** @type {const} */ ({
  "progress.misses": "{count} misses",
  "progress.misses.one": "{count} miss",
  "progress.par": "par {par}",
  "progress.streak": "streak {streak}",
  "progress.harder": "You are on a roll. Try {level}?",
  "progress.easier": "A hard run. Try {level}?",
});
