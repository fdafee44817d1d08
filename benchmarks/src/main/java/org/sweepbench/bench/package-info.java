/** The JMH benchmarks: one question to a class. */
@NullMarked
package org.sweepbench.bench;

import org.jspecify.annotations.NullMarked;
