/** The strategies that start threads. No thread outlives the click that started it. */
@NullMarked
package org.sweepbench.internal.threaded;

import org.jspecify.annotations.NullMarked;
