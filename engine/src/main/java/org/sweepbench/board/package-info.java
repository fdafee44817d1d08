/** Making boards, packing them, and asking about their openings. */
@NullMarked
package org.sweepbench.board;

import org.jspecify.annotations.NullMarked;
