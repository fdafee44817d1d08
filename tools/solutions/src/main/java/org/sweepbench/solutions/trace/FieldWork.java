package org.sweepbench.solutions.trace;

import java.io.Serializable;
import java.util.List;

/**
 * What a solution did to the field in one click.
 *
 * @param recursionDepth the most calls of any one method that were open at once
 * @param whole whether the reads and writes are all of the work that revealed the opening. If not, they must not be quoted
 * @param note what the counts leave out, as a phrase that follows the solution's name, or nothing
 * @param accesses each read and write in order, if they were recorded
 */
public record FieldWork(long reads, long writes, int recursionDepth, boolean whole, String note, List<Access> accesses)
        implements Serializable {}
