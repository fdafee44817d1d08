/** Text in, boards out. The playground runs this package in the browser, so it uses only what TeaVM can compile. */
@NullMarked
package org.sweepbench.boards.parse;

import org.jspecify.annotations.NullMarked;
