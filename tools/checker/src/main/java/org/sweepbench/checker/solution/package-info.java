/** Loading and calling a compiled solution. */
@NullMarked
package org.sweepbench.checker.solution;

import org.jspecify.annotations.NullMarked;
