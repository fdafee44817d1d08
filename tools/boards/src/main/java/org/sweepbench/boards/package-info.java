/** The figures that {@code stats} gives for a board. */
@NullMarked
package org.sweepbench.boards;

import org.jspecify.annotations.NullMarked;
