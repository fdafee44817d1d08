package org.sweepbench.playground.view;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.sweepbench.board.Fields;
import org.sweepbench.board.Shape;

/**
 * A race that is worth showing.
 *
 * @param strategies those that it is meant to show, or none if it suits any
 * @param maker gives its board and click
 */
public record Preset(String group, String title, List<String> strategies, Supplier<View> maker) {
    private static final String BFS = "bfs-deque";
    private static final String RECURSIVE = "dfs-recursive";
    private static final String STACK = "dfs-stack";
    private static final String UNION_FIND = "union-find";
    private static final String SCANLINE = "scanline";
    private static final String BITBOARD = "bitboard";
    private static final String ADAPTIVE = "adaptive";

    /** The race that the page opens on. */
    public static View opening() {
        return View.of(Fields.random(16, 22, 15, 12), List.of(BFS, RECURSIVE, UNION_FIND, SCANLINE));
    }

    public static List<Preset> all() {
        List<Preset> all = new ArrayList<>();
        all.add(new Preset("Start", "The opening race", opening().strategies(), Preset::opening));
        addExamples(all);
        all.add(new Preset(
                "Lessons", "A small board to predict on", List.of(), () -> view(Fields.random(8, 10, 5, 3))));
        all.add(new Preset(
                "Lessons", "Tiles, seeds and spills", List.of(BITBOARD), () -> view(board("scattered", 76, 96))));
        for (String shape : Shape.names()) {
            all.add(new Preset("Shapes", shape, List.of(), () -> view(board(shape, 36, 48))));
        }
        all.add(extreme(BFS, "best: a corridor keeps the queue short", "snake-rows", 40, STACK));
        all.add(extreme(BFS, "worst: open ground makes the longest queue", "open", 64, SCANLINE));
        all.add(extreme(RECURSIVE, "best: a small opening stays shallow", "expert", 32, UNION_FIND));
        all.add(extreme(RECURSIVE, "worst: open ground nests a call for each cell", "open", 128, STACK));
        all.add(extreme(STACK, "best: a corridor keeps the stack short", "snake-rows", 40, RECURSIVE));
        all.add(extreme(STACK, "worst: open ground piles cells up", "open", 64, BFS));
        all.add(extreme(UNION_FIND, "best: one opening is the whole board", "open", 32, BFS));
        all.add(extreme(UNION_FIND, "worst: labels a large board for one small click", "expert", 128, BFS));
        all.add(extreme(SCANLINE, "best: every row is one span", "open", 64, BFS));
        all.add(extreme(SCANLINE, "worst: every span is one cell", "snake-columns", 64, BITBOARD));
        all.add(extreme(BITBOARD, "best: corridors run along the words", "snake-columns", 128, SCANLINE));
        all.add(extreme(BITBOARD, "worst: packs whole tiles for one small click", "expert", 128, SCANLINE));
        all.add(extreme(ADAPTIVE, "best: fills ragged ground a word at a time", "scattered", 128, SCANLINE));
        all.add(extreme(ADAPTIVE, "worst: a slanting corridor gains nothing from tiles", "diagonal", 64, SCANLINE));
        return all;
    }

    private static void addExamples(List<Preset> all) {
        int[][] first = {{0, 0, 0, 0, 0}, {0, 1, 1, 1, 0}, {0, 1, -1, 1, 0}};
        int[][] second = {{-1, 1, 0, 0}, {1, 1, 0, 0}, {0, 0, 1, 1}, {0, 0, 1, -1}};
        all.add(example("Example 1: a click on a mine", first, 2, 2));
        all.add(example("Example 2: around a mine", first, 1, 4));
        all.add(example("Example 3: a click on a number", second, 0, 1));
        all.add(example("Example 4: through a corner", second, 1, 3));
        all.add(example("What the examples miss: two openings", new int[][] {{0, 1, -1, 1, 0}}, 0, 0));
    }

    private static Preset example(String title, int[][] field, int row, int col) {
        return new Preset("The exercise", title, List.of(), () -> view(field).clicking(row, col));
    }

    private static Preset extreme(String strategy, String title, String shape, int side, String rival) {
        return new Preset(
                "Best and worst cases",
                strategy + ", " + title,
                List.of(strategy, rival),
                () -> view(board(shape, side, side)));
    }

    private static View view(int[][] field) {
        return View.of(field, List.of(BFS));
    }

    private static int[][] board(String shape, int rows, int cols) {
        return Shape.named(shape).field(rows, cols, 1);
    }
}
