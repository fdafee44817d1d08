package org.sweepbench.runner.plan;

import java.util.List;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.Text;

/** What can be raced, for {@code compare} and {@code duel} alike. Anything else is bad input. */
public final class Limits {
    private static final long MOST_CELLS = 1L << 30;

    private Limits() {}

    public static void checkContender(String name, List<String> known) {
        BadInputException.require(
                known.contains(name),
                "no strategy is named " + Text.quote(name) + "; choose from " + String.join(", ", known));
    }

    public static void checkSize(Size size) {
        BadInputException.require(
                size.cells() <= MOST_CELLS,
                "size " + size + " is past the limit of " + Text.count(MOST_CELLS, "cell")
                        + " for an int[][]; see compare --huge");
    }

    public static void checkBoardIsAlone(boolean besideShapeOrSize) {
        BadInputException.require(
                !besideShapeOrSize, "--board has its own shape and size, so it does not go with --shape or --size");
    }
}
