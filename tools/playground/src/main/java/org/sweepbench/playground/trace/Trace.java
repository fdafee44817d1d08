package org.sweepbench.playground.trace;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Fields;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.registry.CoreStrategies;
import org.sweepbench.internal.registry.Registered;
import org.sweepbench.playground.trace.Timeline.Spill;
import org.sweepbench.playground.trace.Timeline.Wait;

/** One real click by one strategy, recorded so that it can be shown at any step. Cells are numbered in reading order. */
public final class Trace {
    // A cell's marks are a sum of these.
    public static final int REVEALED = 1;
    public static final int WAITING = 2;
    static final int CURRENT = 4;
    static final int PACKED = 8;
    static final int FILLED = 16;
    static final int SEED = 32;

    private final Registered strategy;
    private final Timeline timeline;
    private final int[][] result;
    private final int[] setNumbers;

    private Trace(Registered strategy, Timeline timeline, int[][] result) {
        this.strategy = strategy;
        this.timeline = timeline;
        this.result = result;
        setNumbers = timeline.setNumbers();
    }

    /** The strategies that can be traced, which are those that need no thread. */
    public static List<String> strategies() {
        return List.copyOf(CoreStrategies.create(DetailObserver.IDLE).keySet());
    }

    /** Clicks a copy of the field. A recursion that overflows gives a trace that ends there. */
    public static Trace of(String strategy, int[][] field, Cell click) {
        Patch.Maker patches = new Patch.Maker(field.length, field[0].length);
        Timeline timeline = new Timeline(patches.rows() * patches.cols());
        Recorder recorder = new Recorder(timeline, patches, patches.cell(click.row(), click.col()));
        Registered observed = CoreStrategies.entries(recorder).stream()
                .filter(entry -> entry.name().equals(strategy))
                .findAny()
                .orElseThrow();
        int[][] result = Fields.copy(field);
        try {
            recorder.end(Step.Kind.DONE, (int) observed.strategy().reveal(result, click.row(), click.col()));
        } catch (StackOverflowError | RuntimeException e) {
            // A browser's overflow arrives as a plain RuntimeException.
            if (!(e instanceof StackOverflowError) && e.getClass() != RuntimeException.class) {
                throw e;
            }
            recorder.end(Step.Kind.OVERFLOW, 0);
        }
        Trace trace = new Trace(observed, timeline, result);
        trace.revealTheUnreported(field);
        timeline.waits.sort(Comparator.<Wait>comparingInt(wait -> wait.until).thenComparingInt(wait -> -wait.since));
        return trace;
    }

    /** The strategy's idea, in a few words. */
    public String idea() {
        return strategy.idea();
    }

    /** What it calls the things that wait. */
    public String frontier() {
        return strategy.frontier();
    }

    /** The number of the last step. Step 0 is before the click. */
    public int length() {
        return timeline.steps.size() - 1;
    }

    public Step step(int step) {
        return timeline.steps.get(step);
    }

    public boolean overflowed() {
        return step(length()).kind == Step.Kind.OVERFLOW;
    }

    /** The field that the strategy left. */
    int[][] result() {
        return Fields.copy(result);
    }

    /** Each cell's marks at a step. */
    public int[] marks(int step) {
        int[] marks = new int[timeline.revealedAt.length];
        for (int cell = 0; cell < marks.length; cell++) {
            marks[cell] = (timeline.isRevealed(cell, step) ? REVEALED : 0)
                    | (timeline.packedAt[cell] <= step ? PACKED : 0)
                    | (timeline.filledAt[cell] <= step ? FILLED : 0);
        }
        for (Wait wait : timeline.waits) {
            if (wait.spans(step)) {
                mark(marks, wait.patch, WAITING);
            }
        }
        spillsAt(step).forEach(spill -> mark(marks, spill.seeds().patch, SEED));
        mark(marks, step(step).patch, CURRENT);
        return marks;
    }

    /** For each spill that waits or is taken at a step: its middle seed, and how far down and right it went, as -1, 0 or 1. */
    public int[] spills(int step) {
        return spillsAt(step)
                .flatMapToInt(spill -> {
                    int[] seeds = spill.seeds().patch.cells();
                    return IntStream.of(seeds[seeds.length / 2], spill.down(), spill.right());
                })
                .toArray();
    }

    private Stream<Spill> spillsAt(int step) {
        return timeline.spills.stream().filter(spill -> spill.seeds().since <= step && step <= spill.seeds().until);
    }

    /** The step before the first tile is packed, or -1 if none is. */
    public int firstTiledStep() {
        return IntStream.range(0, length())
                .filter(step -> step(step + 1).kind == Step.Kind.PACK)
                .findFirst()
                .orElse(-1);
    }

    /** The number of each cell's set at a step, or -1. */
    public int[] sets(int step) {
        int[] sets = new int[timeline.labelledAt.length];
        for (int cell = 0; cell < sets.length; cell++) {
            int root = timeline.rootOf(cell, step);
            sets[cell] = root < 0 ? -1 : setNumbers[root];
        }
        return sets;
    }

    /** The first few things that wait at a step, in the order in which they will be taken. */
    public List<String> waiting(int step, int limit) {
        return timeline.waits.stream()
                .filter(wait -> wait.spans(step))
                .limit(limit)
                .map(wait -> wait.patch.label())
                .toList();
    }

    /** The cells of the calls that are open at a step, the deepest first. */
    public int[] calls(int step) {
        return timeline.waits.stream()
                .filter(wait -> wait.spans(step) && step(wait.since).kind == Step.Kind.CALL)
                .mapToInt(wait -> wait.patch.cells()[0])
                .toArray();
    }

    /** The step at which each zero was first labelled, filled or revealed, or -1. */
    public int[] visitingOrder() {
        int[] order = new int[timeline.revealedAt.length];
        for (int cell = 0; cell < order.length; cell++) {
            int first =
                    Math.min(timeline.revealedAt[cell], Math.min(timeline.filledAt[cell], timeline.labelledAt[cell]));
            order[cell] = first == Timeline.NEVER ? -1 : first;
        }
        return order;
    }

    /** A strategy need not report its steps. What it changed in silence shows in the last one. */
    private void revealTheUnreported(int[][] field) {
        int cols = field[0].length;
        for (int cell = 0; cell < timeline.revealedAt.length; cell++) {
            if (result[cell / cols][cell % cols] != field[cell / cols][cell % cols]) {
                timeline.revealedAt[cell] = Math.min(timeline.revealedAt[cell], length());
            }
        }
    }

    private static void mark(int[] marks, Patch patch, int mark) {
        for (int cell : patch.cells()) {
            marks[cell] |= mark;
        }
    }
}
