/** The algorithms that exist only to be one side of an experiment. */
@NullMarked
package org.sweepbench.bench.experiment;

import org.jspecify.annotations.NullMarked;
