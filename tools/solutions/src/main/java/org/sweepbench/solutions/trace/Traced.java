package org.sweepbench.solutions.trace;

import org.jspecify.annotations.Nullable;

/**
 * One click by a solution, followed from inside. The boards are as the solution sees them, so a letter is its code.
 *
 * @param result the board that it returned, or null if it did not
 * @param fault why it did not, or what is wrong with the count that it returned, as a phrase after its name; or nothing
 */
@SuppressWarnings("ArrayRecordComponent") // a field is an int[][] throughout, and traces are never compared
public record Traced(FieldWork work, int[][] before, int[][] expected, int @Nullable [][] result, String fault) {}
