/** Puts the sections together as a report's files, and as text for a terminal. */
@NullMarked
package org.sweepbench.reports;

import org.jspecify.annotations.NullMarked;
