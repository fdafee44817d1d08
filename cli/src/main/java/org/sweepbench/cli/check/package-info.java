/** Checking a learner's solution: compile it, run it in a child JVM, shrink a failure, and say what is wrong. */
@NullMarked
package org.sweepbench.cli.check;

import org.jspecify.annotations.NullMarked;
