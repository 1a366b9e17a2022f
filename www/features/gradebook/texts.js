// The English of this feature's panels. It loads with them.

export default /** @type {const} */ ({
  "gradebook.download": "SCORM package for a course",
  "gradebook.too-long":
    "A package can hold {most} words at most. Choose a category, or shorten the list.",
  "gradebook.not-recorded":
    "Your marks are not being recorded. Send your result to your teacher as a link.",
  "gradebook.recorded": "Your mark is recorded: {score} of 100. Playing on does not change it.",
});
