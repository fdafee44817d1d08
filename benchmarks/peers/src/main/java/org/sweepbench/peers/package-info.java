/** Other libraries' flood fills as benchmark rows, each on its own byte image, with its buffers reused and one thread. */
@NullMarked
package org.sweepbench.peers;

import org.jspecify.annotations.NullMarked;
