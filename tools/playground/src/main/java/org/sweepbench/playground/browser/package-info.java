/** Where the page's JavaScript comes in. TeaVM compiles {@code Stage} and all that it reaches. */
@NullMarked
package org.sweepbench.playground.browser;

import org.jspecify.annotations.NullMarked;
