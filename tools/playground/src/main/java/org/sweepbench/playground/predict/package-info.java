/** Asks which cell a classic takes next. The answers and their reasons are read from its trace. Runs on the JVM and in the browser. */
@NullMarked
package org.sweepbench.playground.predict;

import org.jspecify.annotations.NullMarked;
