// A cell's marks at a step are a sum of these. The first six are those of Trace.java.
export const REVEALED = 1;
export const WAITING = 2;
export const CURRENT = 4;
export const PACKED = 8;
export const FILLED = 16;
export const SEED = 32;
export const WRONG = 64;
export const MISSED = 128;
export const REWRITTEN = 256;

/** What a cell of the field holds, on a map of walls. */
export const WALL = 1;
export const MINE = -1;
export const REVEALED_BEFORE = -2;
