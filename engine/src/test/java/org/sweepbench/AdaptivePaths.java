package org.sweepbench;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.tuned.Adaptive;
import org.sweepbench.testkit.Scenario;

/** Watches one click of {@code adaptive}, and names each path through its code that the click took. */
final class AdaptivePaths extends DetailObserver {
    private final Set<String> taken = new HashSet<>();
    private final Set<List<Integer>> claimed = new HashSet<>(); // the top left cell of each tile
    private String method = "";
    private int windows;
    private int cols;

    static Set<String> takenIn(Scenario scenario) {
        AdaptivePaths paths = new AdaptivePaths();
        int[][] field = scenario.field();
        paths.cols = field[0].length;
        long opened = new Adaptive(paths).reveal(field, scenario.row, scenario.col);
        if (!paths.taken.contains("spans after windows")) {
            paths.taken.add(
                    paths.windows > 1
                            ? "several windows alone"
                            : paths.windows == 1 ? "one window alone" : "cells alone");
        } else if (!paths.taken.contains("tiles after spans")) {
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
    public void packed(int top, int left, int height, int width) {
        taken.add("one tile packed");
    }

    @Override
    public void wroteEach(int top, int left, int height, int width, int cells) {
        taken.add("cells written one by one");
    }

    @Override
    public void rewrote(int top, int left, int height, int width) {
        boolean claim = claimed.add(List.of(top, left));
        for (int col = left; col < left + width; col += 64) {
            claimed.add(List.of(top, col));
        }
        taken.add(claim ? "chunk claimed" : "cells given back at once");
        taken.add(claim && width < cols ? "part of a band claimed" : "");
    }

    private void use(String next) {
        taken.add(next + " after " + method);
        method = next;
    }
}
