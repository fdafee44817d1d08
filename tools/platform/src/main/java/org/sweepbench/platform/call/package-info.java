/** Asking a child JVM a question. */
@NullMarked
package org.sweepbench.platform.call;

import org.jspecify.annotations.NullMarked;
