package org.sweepbench.reports.render;

/** A chart, which is laid out anew for each width: one that is only scaled down cannot be read on a phone. */
@FunctionalInterface
public interface Chart {
    enum Width {
        WIDE,
        NARROW;

        /** The first value for a wide chart, and the second for a narrow one. */
        <T> T pick(T ifWide, T ifNarrow) {
            return this == WIDE ? ifWide : ifNarrow;
        }
    }

    String svg(Width width);
}
