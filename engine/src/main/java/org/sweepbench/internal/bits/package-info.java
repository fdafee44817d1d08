/** Cells as bits, 64 to a word: the fill on words, and the ways between words and an {@code int[][]}. */
@NullMarked
package org.sweepbench.internal.bits;

import org.jspecify.annotations.NullMarked;
