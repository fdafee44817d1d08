/** Plans the cases of a comparison, and runs their JVMs. */
@NullMarked
package org.sweepbench.runner;

import org.jspecify.annotations.NullMarked;
