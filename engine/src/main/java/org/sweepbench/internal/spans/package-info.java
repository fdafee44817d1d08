/**
 * The <em>span fill</em>, which reveals a whole run of zeros in one row, called a span, and then searches the rows above and
 * below it. It needs little set-up, and long spans go at the speed of memory. Short spans are slow, because the processor
 * cannot predict where each will end.
 */
@NullMarked
package org.sweepbench.internal.spans;

import org.jspecify.annotations.NullMarked;
