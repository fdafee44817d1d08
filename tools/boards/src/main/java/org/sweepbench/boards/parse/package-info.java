/**
 * Text in, boards out. {@code Layout} decides how the text is written. That layout's reader finds a {@code Draft} of
 * each board, and {@code Meaning} decides what a draft's cells stand for. Neither decision is taken back: whatever does
 * not fit them is refused, with its place.
 *
 * <p>The playground runs this package in the browser, so it uses only what TeaVM can compile. Its patterns repeat
 * possessively ({@code *+}), because there each step of an ordinary repeat takes a stack frame.
 */
@NullMarked
package org.sweepbench.boards.parse;

import org.jspecify.annotations.NullMarked;
