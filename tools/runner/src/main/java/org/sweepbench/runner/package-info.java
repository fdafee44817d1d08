/** Runs a comparison or a duel, from its options to its saved results. */
@NullMarked
package org.sweepbench.runner;

import org.jspecify.annotations.NullMarked;
