/** The observer that counts a strategy's work. Neither the library nor a JVM that takes timings loads it. */
@NullMarked
package org.sweepbench.internal.trace;

import org.jspecify.annotations.NullMarked;
