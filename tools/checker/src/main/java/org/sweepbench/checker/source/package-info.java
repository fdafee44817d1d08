/** From a learner's Java, as it was saved, to a method that can be called. */
@NullMarked
package org.sweepbench.checker.source;

import org.jspecify.annotations.NullMarked;
