/** Writes figures, tables, charts and pages as text, Markdown, HTML and SVG. */
@NullMarked
package org.sweepbench.reports.render;

import org.jspecify.annotations.NullMarked;
