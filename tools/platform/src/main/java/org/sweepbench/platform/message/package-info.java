/** How a command refuses its input or gives up, and how it quotes a user's text so that it stays text. */
@NullMarked
package org.sweepbench.platform.message;

import org.jspecify.annotations.NullMarked;
