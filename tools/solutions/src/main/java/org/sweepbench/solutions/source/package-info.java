/** Compiling code as people save it, with the helper files beside it. */
@NullMarked
package org.sweepbench.solutions.source;

import org.jspecify.annotations.NullMarked;
