package org.sweepbench.boards.parse;

import java.util.Locale;

/** What {@code --format} can say about a board file. */
public enum Format {
    BRACKETS,
    TABLE,
    MAP,
    SPACED_MAP,
    LEETCODE,
    MASK,
    WALLS,
    MBF,
    HEX,
    RAWVF;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
