/** Other libraries' flood fills as contenders, each on its own image, with its buffers reused and one thread. */
@NullMarked
package org.sweepbench.peers;

import org.jspecify.annotations.NullMarked;
