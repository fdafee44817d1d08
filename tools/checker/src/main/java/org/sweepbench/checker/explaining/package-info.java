/** Shrinking a wrong result, naming its cause, and showing it. */
@NullMarked
package org.sweepbench.checker.explaining;

import org.jspecify.annotations.NullMarked;
