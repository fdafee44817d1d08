/** The four strategies that are written for reading. */
@NullMarked
package org.sweepbench.internal.textbook;

import org.jspecify.annotations.NullMarked;
