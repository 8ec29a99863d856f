/** Longer than most gaps between keys. Slow work that a next key would undo waits this long. */
export const typingPauseMs = 400;
