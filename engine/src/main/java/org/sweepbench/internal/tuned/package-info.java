/** The single-threaded strategies that are written for speed. */
@NullMarked
package org.sweepbench.internal.tuned;

import org.jspecify.annotations.NullMarked;
