/** Turning results into an answer: ratios with their intervals, tables, charts and pages. */
@NullMarked
package org.sweepbench.cli.report;

import org.jspecify.annotations.NullMarked;
