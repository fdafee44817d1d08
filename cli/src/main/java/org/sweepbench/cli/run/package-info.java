/** Running JMH: what to measure, one case at a time, and keeping what was measured. */
@NullMarked
package org.sweepbench.cli.run;

import org.jspecify.annotations.NullMarked;
