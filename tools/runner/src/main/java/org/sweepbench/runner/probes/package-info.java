/** What is measured outside the rounds, each in a JVM of its own: peak memory, and the hottest methods. */
@NullMarked
package org.sweepbench.runner.probes;

import org.jspecify.annotations.NullMarked;
