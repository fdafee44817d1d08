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

    /** These options, and the format or the headers that a choice stands for. */
    public ReadOptions with(Doubt.Choice choice) {
        return switch (choice) {
            case MINES -> new ReadOptions(Format.MASK, headers, pick, join);
            case SPACED_OUT, SURELY_SPACED_OUT -> new ReadOptions(Format.SPACED_MAP, headers, pick, join);
            case SPACES_ARE_CELLS -> new ReadOptions(Format.MAP, headers, pick, join);
            case HEADER_ROW -> new ReadOptions(format, Headers.ROW, pick, join);
            case INDEX_COLUMN -> new ReadOptions(format, Headers.COLUMN, pick, join);
            case BOTH_HEADERS -> new ReadOptions(format, Headers.BOTH, pick, join);
            case NO_HEADERS -> new ReadOptions(format, Headers.NONE, pick, join);
            case WALLS, PICK, JOIN -> this;
        };
    }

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
