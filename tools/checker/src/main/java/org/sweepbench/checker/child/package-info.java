/** The child JVMs and scratch folders of a command, none of which may outlive it. */
@NullMarked
package org.sweepbench.checker.child;

import org.jspecify.annotations.NullMarked;
