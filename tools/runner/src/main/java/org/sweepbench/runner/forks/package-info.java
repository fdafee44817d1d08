/** Starts a round's JMH forks, warms them up, and tells them when to take a turn. */
@NullMarked
package org.sweepbench.runner.forks;

import org.jspecify.annotations.NullMarked;
