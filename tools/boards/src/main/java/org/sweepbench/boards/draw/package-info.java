/** Pictures of a board after some clicks. */
@NullMarked
package org.sweepbench.boards.draw;

import org.jspecify.annotations.NullMarked;
