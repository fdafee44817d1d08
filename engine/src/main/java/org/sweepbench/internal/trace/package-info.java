/** Observers that count and record. A JVM that takes timings never loads them. */
@NullMarked
package org.sweepbench.internal.trace;

import org.jspecify.annotations.NullMarked;
