/** Loading a compiled solution, and calling it with a board in its own form. */
@NullMarked
package org.sweepbench.solutions.load;

import org.jspecify.annotations.NullMarked;
