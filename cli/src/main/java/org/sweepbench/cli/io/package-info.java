/** What every command's input and output share: errors for users, whole files, JSON and CSV. */
@NullMarked
package org.sweepbench.cli.io;

import org.jspecify.annotations.NullMarked;
