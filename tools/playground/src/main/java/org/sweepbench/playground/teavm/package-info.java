/** What TeaVM runs while it compiles the page. Nothing here runs afterwards. */
@NullMarked
package org.sweepbench.playground.teavm;

import org.jspecify.annotations.NullMarked;
