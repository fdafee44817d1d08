/** Reading and writing boards in the forms that people have them in. */
@NullMarked
package org.sweepbench.cli.format;

import org.jspecify.annotations.NullMarked;
