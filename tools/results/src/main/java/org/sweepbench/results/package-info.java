/** What a run measured, and the files that hold it. */
@NullMarked
package org.sweepbench.results;

import org.jspecify.annotations.NullMarked;
