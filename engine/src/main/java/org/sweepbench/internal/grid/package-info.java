/** What a field is: its cell values, and the checks of its shape. */
@NullMarked
package org.sweepbench.internal.grid;

import org.jspecify.annotations.NullMarked;
