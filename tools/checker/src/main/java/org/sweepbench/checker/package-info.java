/** Compiles a user's solution, judges it, and explains its faults. */
@NullMarked
package org.sweepbench.checker;

import org.jspecify.annotations.NullMarked;
