// What the player's hands are doing, shared by the inputs and the drawings.
export const hands = {
  /** @type {number | undefined} where they want the hat, from 0 to 1 */
  hat: undefined,
  /** @type {number | undefined} the tilt that counts as level, in degrees */
  level: undefined,
  /** -1, 0 or 1 while an arrow key is down */
  arrow: 0,
  dragging: false,
  /** Whether a finger moved the hat last. */
  byFinger: false,
  /** The hub time that the train was last drawn for: a tap stops it on exactly what was shown. */
  drawnAt: 0,
  braked: false,
};
