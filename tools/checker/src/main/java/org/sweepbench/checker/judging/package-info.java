/** Taking a solution through the stages to its verdict. */
@NullMarked
package org.sweepbench.checker.judging;

import org.jspecify.annotations.NullMarked;
