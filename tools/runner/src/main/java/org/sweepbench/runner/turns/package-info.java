/** The code that runs inside a fork. */
@NullMarked
package org.sweepbench.runner.turns;

import org.jspecify.annotations.NullMarked;
