/** What a run stores, in {@code jmh.json} and {@code run.json}, and reading it back. */
@NullMarked
package org.sweepbench.cli.results;

import org.jspecify.annotations.NullMarked;
