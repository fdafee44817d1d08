/** The boards that the benchmarks click, and what each click must open. */
@NullMarked
package org.sweepbench.bench.workload;

import org.jspecify.annotations.NullMarked;
