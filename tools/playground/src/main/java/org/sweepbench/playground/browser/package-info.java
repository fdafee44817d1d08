/** What the page's JavaScript calls. TeaVM compiles these classes and all that they reach. */
@NullMarked
package org.sweepbench.playground.browser;

import org.jspecify.annotations.NullMarked;
