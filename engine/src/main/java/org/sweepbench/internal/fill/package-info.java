/** What the strategies share: the checks around a fill, and the seam through which its steps are watched. */
@NullMarked
package org.sweepbench.internal.fill;

import org.jspecify.annotations.NullMarked;
