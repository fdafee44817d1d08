/** Decides which cases are measured, which share their rounds, and how many rounds they get. */
@NullMarked
package org.sweepbench.runner.plan;

import org.jspecify.annotations.NullMarked;
