/** The statistics: intervals, rankings, fits and regressions. Nothing here knows of a page. */
@NullMarked
package org.sweepbench.results.stats;

import org.jspecify.annotations.NullMarked;
