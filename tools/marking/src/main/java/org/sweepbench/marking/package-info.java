/** A class's download in, marks out. */
@NullMarked
package org.sweepbench.marking;

import org.jspecify.annotations.NullMarked;
