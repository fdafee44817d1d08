/** Calling a user's compiled solution, for checking it and for racing it. */
@NullMarked
package org.sweepbench.bench.solution;

import org.jspecify.annotations.NullMarked;
