// The English of this feature's panels. It loads with them.

export default /** @type {const} */ ({
  "daily.about": "A game that is already half played, the same for everyone. It can always be won.",
  "daily.about-par": "Can you match par, the misses that perfect play needs?",
  "daily.play": "Play today’s puzzle",
  "daily.see": "See today’s game",
  "daily.counted": "This day already has a result, which stands.",
  "daily.verdict.par": "Right on par!",
  "daily.verdict.under": "{count} under par!",
  "daily.verdict.over": "{count} over par.",
  "daily.verdict.missed": "Par was {par}.",
  "daily.streak": "Streak: {count} days.",
  "daily.streak.one": "Streak: {count} day.",
  "daily.streak-lost": "That ends a streak of {count} days.",
  "daily.streak-lost.one": "That ends a streak of {count} day.",
  "daily.next": "Next puzzle in {hours} h {minutes} min.",
  "daily.earlier": "Earlier month",
  "daily.later": "Later month",
  "daily.open": "{date}",
  "daily.won": "{date}, won",
  "daily.lost": "{date}, lost",
});
