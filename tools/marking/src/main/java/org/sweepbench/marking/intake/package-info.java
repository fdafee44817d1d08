/** From files, folders and zips to what each student handed in. */
@NullMarked
package org.sweepbench.marking.intake;

import org.jspecify.annotations.NullMarked;
