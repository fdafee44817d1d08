/** Results in, pages out. */
@NullMarked
package org.sweepbench.reports;

import org.jspecify.annotations.NullMarked;
