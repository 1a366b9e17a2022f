// The English of this feature's panels. It loads with them.

export default /** @type {const} */ ({
  "round.title": "This round",
  "round.place": "Word {number} of {size}",
  "round.place.retry": "Second try: word {number} of {size}",
  "round.options": "Teams and more",
  "round.full-screen": "Full screen",
  "round.leave-full-screen": "Leave full screen",
  "round.score": "Finished! You got {won} of {size}.",
  "round.score.teams": "Together you got {won} of {size}.",
  "round.later": "{count} words of this list are still to come.",
  "round.later.one": "{count} word of this list is still to come.",
  "round.summary": "The words of the round",
  "round.word": "Word",
  "round.clue": "Clue",
  "round.misses": "Misses",
  "round.won": "Got it",
  "round.helped": "Got it, with help",
  "round.lost": "Missed",
  "round.retry": "Retry the ones I missed",
  "round.last": "Last round",
  "round.restart": "Start the list again",
  "round.restart.sure": "Start from the first word? What was played so far can still be sent.",
  "round.turn": "Someone else’s turn",
  "round.turn.sure":
    "Start the list for the next player? What was played so far can still be sent.",

  "teams.title": "Teams",
  "teams.none": "None",
  "teams.about":
    "Teams guess in turn. Each letter that a team uncovers is a point. Changing their number clears the points.",
  "teams.name": "Team {number}",
  "teams.turn": "{team} to guess",
  "teams.winner": "{team} wins!",
  "teams.tie": "A tie: {teams}.",
  "send.title": "Send my result",
});
