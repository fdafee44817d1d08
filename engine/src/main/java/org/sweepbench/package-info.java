/** Where to start: the click itself, and the strategies by name. */
@NullMarked
package org.sweepbench;

import org.jspecify.annotations.NullMarked;
