/** The commands. Each is thin: it parses its options, and calls the package that does the job. */
@NullMarked
package org.sweepbench.cli;

import org.jspecify.annotations.NullMarked;
