/** Labelling every opening of a board at once. */
@NullMarked
package org.sweepbench.internal.labels;

import org.jspecify.annotations.NullMarked;
