/** What a report says, with a class for each of its sections. */
@NullMarked
package org.sweepbench.reports.sections;

import org.jspecify.annotations.NullMarked;
