package org.sweepbench.playground;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.sweepbench.Minesweeper;
import org.sweepbench.board.Cell;
import org.sweepbench.playground.trace.Step;
import org.sweepbench.playground.trace.Trace;
import org.sweepbench.playground.view.View;

/** A trace as an SVG: each zero is shaded, and numbered if that fits, by the step that first reached it. */
final class OrderPicture {
    /** What tells a picture of ours from any other file: the end of its background, and the start of its cells. */
    static final String SIGNATURE = "fill='#fff'/>\n<g transform='scale(";

    private static final int WIDTH = 616;
    private static final int LARGEST_CELL = 36;
    private static final int SMALLEST_CELL_WITH_TEXT = 22;
    private static final int CAPTION_HEIGHT = 26;
    // Viridis, which grows lighter from end to end.
    private static final List<String> SHADES = List.of(
            "#440154", "#482173", "#433e85", "#38588c", "#2d708e", "#25858e", "#1e9b8a", "#2ab07f", "#52c569",
            "#86d549", "#c2df23", "#fde725");

    private final int[][] field;
    private final int cols;
    private final int size;
    private final int[] order;
    private final int lastVisit;
    private final StringBuilder svg = new StringBuilder();

    private OrderPicture(int[][] field, Trace trace) {
        this.field = field;
        cols = field[0].length;
        size = Math.min(LARGEST_CELL, WIDTH / Math.max(cols, field.length));
        order = trace.visitingOrder();
        lastVisit = Arrays.stream(order).reduce(1, Math::max);
    }

    static String svg(String strategy, View view, Trace trace) {
        return new OrderPicture(view.field(), trace).draw(strategy, view.click(), trace);
    }

    private String draw(String strategy, Cell click, Trace trace) {
        Step.Counts counts = trace.step(trace.lastStep()).counts();
        int width = Math.max(size * cols, WIDTH * 5 / 6);
        int height = size * field.length;
        add(
                "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-family='sans-serif'>",
                width, height + CAPTION_HEIGHT);
        add("<rect width='100%%' height='100%%' fill='#fff'/>");
        addCells();
        if (size >= SMALLEST_CELL_WITH_TEXT) {
            addStepNumbers();
        }
        add(
                "<circle cx='%d' cy='%d' r='%d' fill='none' stroke='#ff3b30' stroke-width='3'/>",
                click.col() * size + size / 2, click.row() * size + size / 2, Math.max(size * 5 / 8, 8));
        add(
                "<text x='4' y='%d' font-size='13'>%s: %,d steps, %,d reads, a peak frontier of %,d</text></svg>",
                height + 18, strategy, trace.lastStep(), counts.reads(), counts.peakFrontier());
        return svg.toString();
    }

    /** A path for each colour, made of runs along the rows, keeps a large board's file small. */
    private void addCells() {
        Map<String, StringBuilder> paths = new TreeMap<>();
        for (int row = 0; row < field.length; row++) {
            for (int start = 0, end; start < cols; start = end) {
                String colour = colour(row, start);
                end = start + 1;
                while (end < cols && colour(row, end).equals(colour)) {
                    end++;
                }
                paths.computeIfAbsent(colour, key -> new StringBuilder()).append("M" + start + " " + row + ".5H" + end);
            }
        }
        add("<g transform='scale(%d)' shape-rendering='crispEdges'>", size);
        paths.forEach((colour, path) -> add("<path stroke='%s' d='%s'/>", colour, path));
        add("</g>");
    }

    private void addStepNumbers() {
        add("<g font-size='%d' text-anchor='middle'>", size * 2 / 5);
        for (int cell = 0; cell < order.length; cell++) {
            int x = cell % cols * size + size / 2;
            int y = cell / cols * size + size * 2 / 3;
            if (order[cell] >= 0) {
                add("<text x='%d' y='%d' fill='%s'>%d</text>", x, y, shade(cell) < 7 ? "#fff" : "#000", order[cell]);
            } else if (field[cell / cols][cell % cols] == Minesweeper.MINE) {
                add("<circle cx='%d' cy='%d' r='%d'/>", x, y - size / 6, size / 4);
            }
        }
        add("</g>");
    }

    private String colour(int row, int col) {
        int cell = row * cols + col;
        return order[cell] >= 0 ? SHADES.get(shade(cell)) : field[row][col] == 0 ? "#fff" : "#d5d9e0";
    }

    private int shade(int cell) {
        return order[cell] * (SHADES.size() - 1) / lastVisit;
    }

    @SuppressWarnings("AnnotateFormatMethod") // the annotation would be one more dependency
    private void add(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }
}
