/** Pictures of a board, for a terminal and as PNG. */
@NullMarked
package org.sweepbench.cli.draw;

import org.jspecify.annotations.NullMarked;
