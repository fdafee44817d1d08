/** Records a strategy's real run, so that any of its steps can be shown. Runs on the JVM and in the browser. */
@NullMarked
package org.sweepbench.playground.trace;

import org.jspecify.annotations.NullMarked;
