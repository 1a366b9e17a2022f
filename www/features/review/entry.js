// What other features may use of the review.

export { storyOf } from "./gist.js";
