/** Assembles the playground's page. */
@NullMarked
package org.sweepbench.playground;

import org.jspecify.annotations.NullMarked;
