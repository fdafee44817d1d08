/** The machine that measures: its facts, its cores, its JVMs and its signals. */
@NullMarked
package org.sweepbench.runner.machine;

import org.jspecify.annotations.NullMarked;
