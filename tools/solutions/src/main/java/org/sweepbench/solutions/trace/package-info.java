/** Following a solution's reads and writes of the field, by rewriting its classes as they load. */
@NullMarked
package org.sweepbench.solutions.trace;

import org.jspecify.annotations.NullMarked;
