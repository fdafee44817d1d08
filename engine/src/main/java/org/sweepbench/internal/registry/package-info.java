/** The one list of strategies that tests, benchmarks, commands and the playground all read. */
@NullMarked
package org.sweepbench.internal.registry;

import org.jspecify.annotations.NullMarked;
