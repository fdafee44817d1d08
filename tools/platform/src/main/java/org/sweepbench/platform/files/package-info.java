/** Reading a user's text, writing a file whole, and scratch folders. */
@NullMarked
package org.sweepbench.platform.files;

import org.jspecify.annotations.NullMarked;
