package org.sweepbench;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.tuned.Adaptive;
import org.sweepbench.testkit.Scenario;

/** Watches one click of {@code adaptive}, and names each path through its code that the click took. */
final class AdaptivePaths extends DetailObserver {
    private final Set<String> taken = new HashSet<>();
    private String method = "";
    private int windows;
    private int cols;
    private final Map<Integer, Integer> claimedCols = new HashMap<>(); // by the band's top row

    static Set<String> takenIn(Scenario scenario) {
        AdaptivePaths paths = new AdaptivePaths();
        int[][] field = scenario.field();
        paths.cols = field[0].length;
        long opened = new Adaptive(paths).reveal(field, scenario.row, scenario.col);
        if (paths.claimedCols.values().stream().anyMatch(claimed -> claimed > 64 && claimed < paths.cols)) {
            paths.taken.add("part of a band claimed");
        }
        if (!paths.taken.contains("spans after windows") && !paths.taken.contains("tiles after windows")) {
            paths.taken.add(
                    paths.windows > 1
                            ? "several windows alone"
                            : paths.windows == 1 ? "one window alone" : "cells alone");
        } else if (paths.method.equals("spans")) {
            paths.taken.add(opened > 100_000 ? "long spans and no tile" : "spans and no tile");
        }
        return opened == 0 ? Set.of() : paths.taken;
    }

    @Override
    public void cellRevealed(int row, int col) {
        taken.add(method.isEmpty() ? "one cell" : "several cells");
        use("cells");
    }

    @Override
    public void windowFilled(int top, int left, long revealed) {
        windows++;
        use("windows");
    }

    @Override
    public void spanRevealed(int row, int from, int to) {
        use("spans");
    }

    @Override
    public void wordsFilled(int band, int firstLine, int lineCount, long bits) {
        use("tiles");
        taken.add(lineCount > 1 ? "alike words" : "");
    }

    @Override
    public void wordFilled(int band, int line, long bits) {
        use("tiles");
        taken.add("strokes");
    }

    @Override
    public void wordSwept(int band, int line, long bits) {
        use("tiles");
        taken.add("there and back");
    }

    @Override
    public void wordCrossed(int band, int line) {
        use("tiles");
        taken.add("straight through");
    }

    @Override
    public void claimed(int top, int left, int height, int width) {
        claimedCols.merge(top, width, Integer::sum);
    }

    @Override
    public void gaveBack(int top, int left, int writes) {
        taken.add(writes == 64 * 64 ? "cells given back at once" : writes > 0 ? "cells given back one by one" : "");
    }

    private void use(String next) {
        taken.add(next + " after " + method);
        method = next;
    }
}
