/** Boards as files: opening them, and writing them whole. */
@NullMarked
package org.sweepbench.boards.files;

import org.jspecify.annotations.NullMarked;
