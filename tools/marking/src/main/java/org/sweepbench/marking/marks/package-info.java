/** Results as a person, a spreadsheet or a grading service takes them. */
@NullMarked
package org.sweepbench.marking.marks;

import org.jspecify.annotations.NullMarked;
