/** The interface that every way of revealing an opening implements. */
@NullMarked
package org.sweepbench.strategy;

import org.jspecify.annotations.NullMarked;
