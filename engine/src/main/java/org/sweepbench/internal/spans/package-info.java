/** Filling an opening a run of zeros at a time. */
@NullMarked
package org.sweepbench.internal.spans;

import org.jspecify.annotations.NullMarked;
