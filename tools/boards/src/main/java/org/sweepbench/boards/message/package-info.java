/** How a user's input is refused, and how it is quoted so that it stays text. */
@NullMarked
package org.sweepbench.boards.message;

import org.jspecify.annotations.NullMarked;
