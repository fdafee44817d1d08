/** The child JVMs of a command, none of which may outlive it. */
@NullMarked
package org.sweepbench.platform.jvm;

import org.jspecify.annotations.NullMarked;
