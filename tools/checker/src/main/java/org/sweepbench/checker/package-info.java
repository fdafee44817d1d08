/** Judging one solution, and explaining its fault. */
@NullMarked
package org.sweepbench.checker;

import org.jspecify.annotations.NullMarked;
