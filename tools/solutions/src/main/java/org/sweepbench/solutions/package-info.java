/** From a user's Java file to a solution that can be called. */
@NullMarked
package org.sweepbench.solutions;

import org.jspecify.annotations.NullMarked;
