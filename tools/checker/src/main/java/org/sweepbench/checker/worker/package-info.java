/** Calling a solution in a child JVM, within limits on time and memory. */
@NullMarked
package org.sweepbench.checker.worker;

import org.jspecify.annotations.NullMarked;
