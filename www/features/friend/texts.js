// The English of this feature's panels. It loads with them.

export default /** @type {const} */ ({
  "friend.about": "Set a word. Your friend guesses it on this device, or from a link.",
  "friend.word": "Word or phrase",
  "friend.hide": "Hide it as I type",
  "friend.clue": "Clue, if you like",
  "friend.hand-over": "Hand the device over",
  "friend.make-link": "Make a link",
  "friend.link": "Your message, which does not show the word",
  "friend.invitation": "I have set a word for you. Can you get it?",
  "friend.not-encrypted":
    "A link hides the word but does not encrypt it. Someone determined can dig it out.",
  "friend.change": "Change the word",
  "friend.from-link": "A friend set this word.",
  "friend.player": "Player {number}",
  "friend.score": "Score",
  "friend.sets": "Player {number} sets the word.",
  "friend.guesses": "Player {number} is guessing.",
  "friend.swap": "Swap seats",
  "friend.reset": "Reset the score",
  "friend.send-back": "Send the result back",
  "friend.reply": "Set a word in return",
  "friend.your-word": "Your word",
  "friend.leave": "Back to my game",
});
