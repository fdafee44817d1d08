package org.sweepbench.reports.render;

/** A chart, which is laid out anew for each width: one that is only scaled down cannot be read on a phone. */
@FunctionalInterface
public interface Chart {
    enum Width {
        WIDE(860, 72),
        NARROW(400, 40);

        final int pixels;
        final int lettersInATitle;

        Width(int pixels, int lettersInATitle) {
            this.pixels = pixels;
            this.lettersInATitle = lettersInATitle;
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
