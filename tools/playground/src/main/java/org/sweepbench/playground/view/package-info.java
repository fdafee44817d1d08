/**
 * What the page shows, and where that comes from: a preset, a paste or a link. Runs on the JVM and in the browser.
 *
 * <p>No pattern here repeats without a bound, because TeaVM's regular expressions recurse for each character.
 */
@NullMarked
package org.sweepbench.playground.view;

import org.jspecify.annotations.NullMarked;
