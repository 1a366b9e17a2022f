// A game far down its page, or hidden, downloads nothing until the visitor comes near it.

/**
 * An observer that calls `act` when one of its elements comes near the screen.
 * @param {() => void} act
 */
export const whenNearby = (act) =>
  new IntersectionObserver((seen) => seen.some((entry) => entry.isIntersecting) && act(), {
    rootMargin: "300px",
  });
