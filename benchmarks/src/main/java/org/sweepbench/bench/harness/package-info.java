/** What the benchmarks share: how one is described, its boards between calls, and the measuring of memory. */
@NullMarked
package org.sweepbench.bench.harness;

import org.jspecify.annotations.NullMarked;
