package org.sweepbench.boards.parse;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What the user said to settle an ambiguous file.
 *
 * @param format null to detect it
 * @param headers null to refuse a table that seems to have any
 * @param pick which of several boards, from 1; or {@link #ALL}; or {@link #ONLY} to refuse several
 * @param join whether blank lines never split boards
 */
public record ReadOptions(@Nullable Format format, @Nullable Headers headers, int pick, boolean join) {
    public static final int ONLY = 0;
    public static final int ALL = -1;

    boolean hasHeaderRow() {
        return headers == Headers.ROW || headers == Headers.BOTH;
    }

    boolean hasIndexColumn() {
        return headers == Headers.COLUMN || headers == Headers.BOTH;
    }

    /** Which parts of a table are labels. */
    public enum Headers {
        NONE,
        ROW,
        COLUMN,
        BOTH;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
