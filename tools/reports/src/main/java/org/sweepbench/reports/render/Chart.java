package org.sweepbench.reports.render;

/** A chart, which is laid out anew for each width: one that is only scaled down cannot be read on a phone. */
@FunctionalInterface
public interface Chart {
    enum Width {
        WIDE(860),
        NARROW(400);

        final int pixels;

        Width(int pixels) {
            this.pixels = pixels;
        }

        /** How many panels go side by side, if a wide chart has this many. */
        int panels(int ifWide) {
            return this == WIDE ? ifWide : 1;
        }

        /** How many rows it takes to hold so many panels. */
        int rows(long count, int ifWide) {
            return (int) ((count - 1) / panels(ifWide) + 1);
        }
    }

    String svg(Width width);
}
