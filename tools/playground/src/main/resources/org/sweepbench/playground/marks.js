// A cell's marks at a step are a sum of these. The first five are those of Trace.java.
export const REVEALED = 1;
export const WAITING = 2;
export const CURRENT = 4;
export const PACKED = 8;
export const FILLED = 16;
export const WRONG = 32;
export const MISSED = 64;
