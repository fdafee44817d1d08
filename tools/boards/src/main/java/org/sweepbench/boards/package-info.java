/** What {@code generate} and {@code stats} do with a board. */
@NullMarked
package org.sweepbench.boards;

import org.jspecify.annotations.NullMarked;
