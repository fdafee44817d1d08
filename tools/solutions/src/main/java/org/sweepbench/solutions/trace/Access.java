package org.sweepbench.solutions.trace;

import java.io.Serializable;

/**
 * One read or write of one cell of the field.
 *
 * @param value what the cell holds afterwards
 * @param depth how many calls of the solution's methods were open
 */
public record Access(boolean write, int row, int col, int value, Site site, int depth) implements Serializable {}
