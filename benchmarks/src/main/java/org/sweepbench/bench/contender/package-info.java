/** The rows of a comparison: the strategies, and whatever else is raced beside them. */
@NullMarked
package org.sweepbench.bench.contender;

import org.jspecify.annotations.NullMarked;
