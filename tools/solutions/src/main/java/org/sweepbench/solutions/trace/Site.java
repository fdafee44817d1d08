package org.sweepbench.solutions.trace;

import java.io.Serializable;

/**
 * A place in a solution's source that may read or write the field.
 *
 * @param libraryCall the method that does it for the solution, such as {@code Arrays.fill}, or nothing
 */
public record Site(String file, int line, String libraryCall) implements Serializable {}
