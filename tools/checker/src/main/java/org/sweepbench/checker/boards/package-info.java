/** The boards and clicks that every solution is tested on. */
@NullMarked
package org.sweepbench.checker.boards;

import org.jspecify.annotations.NullMarked;
