/** Keeping a solution from files, processes and all else that an algorithm does not need. */
@NullMarked
package org.sweepbench.solutions.confine;

import org.jspecify.annotations.NullMarked;
