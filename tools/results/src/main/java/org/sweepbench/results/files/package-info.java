/** Reading and writing {@code jmh.json} and {@code run.json}, in every version that was released. */
@NullMarked
package org.sweepbench.results.files;

import org.jspecify.annotations.NullMarked;
