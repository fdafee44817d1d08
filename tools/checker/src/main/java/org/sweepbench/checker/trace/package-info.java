/** Following a solution's reads and writes of the field, by rewriting its classes as they are loaded. */
@NullMarked
package org.sweepbench.checker.trace;

import org.jspecify.annotations.NullMarked;
