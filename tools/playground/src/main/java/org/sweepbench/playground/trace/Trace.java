package org.sweepbench.playground.trace;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Fields;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.registry.CoreStrategies;
import org.sweepbench.internal.registry.Registered;
import org.sweepbench.playground.trace.Timeline.Change;
import org.sweepbench.playground.trace.Timeline.Labelled;
import org.sweepbench.playground.trace.Timeline.Spill;
import org.sweepbench.playground.trace.Timeline.Wait;
import org.teavm.jso.JSExport;

/**
 * One real click by one strategy, recorded so that it can be shown at any step. Cells are numbered in reading order. The
 * page's scripts call the exported methods, which {@code types.d.ts} lists as {@code Recording}.
 */
public final class Trace {
    // A cell's marks are a sum of these.
    public static final int REVEALED = 1;
    public static final int WAITING = 2;
    static final int CURRENT = 4;
    static final int PACKED = 8;
    static final int FILLED = 16;
    static final int SEED = 32;

    private final Timeline timeline;
    private final Registered strategy;
    private final int cells;

    private Trace(Registered strategy, Timeline timeline, int cells) {
        this.strategy = strategy;
        this.timeline = timeline;
        this.cells = cells;
    }

    /** Clicks a copy of the field. A recursion that overflows gives a trace that ends there. */
    public static Trace of(String strategy, int[][] field, Cell click) {
        int cols = field[0].length;
        int cells = field.length * cols;
        Timeline timeline = new Timeline();
        Recorder recorder = new Recorder(timeline, new Patch.Maker(field.length, cols), click);
        Registered observed = CoreStrategies.entries(recorder).stream()
                .filter(entry -> entry.name().equals(strategy))
                .findAny()
                .orElseThrow();
        int[][] result = Fields.copy(field);
        try {
            long revealed = observed.strategy().reveal(result, click.row(), click.col());
            IntPredicate changed = cell -> result[cell / cols][cell % cols] != field[cell / cols][cell % cols];
            recorder.finish(
                    (int) revealed, IntStream.range(0, cells).filter(changed).toArray());
        } catch (StackOverflowError | RuntimeException e) {
            // A browser's overflow arrives as a plain RuntimeException.
            if (!(e instanceof StackOverflowError) && e.getClass() != RuntimeException.class) {
                throw e;
            }
            recorder.overflow();
        }
        timeline.waits.sort(Comparator.<Wait>comparingInt(wait -> wait.until).thenComparingInt(wait -> -wait.since));
        return new Trace(observed, timeline, cells);
    }

    /** The strategies that can be traced, which are those that need no thread. */
    public static List<String> strategies() {
        return List.copyOf(CoreStrategies.create(DetailObserver.IDLE).keySet());
    }

    /** The strategy's idea, in a few words. */
    @JSExport
    public String idea() {
        return strategy.idea();
    }

    /** What it calls the things that wait. */
    @JSExport
    public String frontierName() {
        return strategy.frontier();
    }

    /** Step 0 is before the click. */
    @JSExport
    public int lastStep() {
        return timeline.now();
    }

    public Step step(int step) {
        return timeline.steps.get(step);
    }

    @JSExport
    public boolean overflowed() {
        return step(lastStep()).kind == Step.Kind.OVERFLOW;
    }

    @JSExport
    public String sentence(int step) {
        return step(step).sentence(frontierName());
    }

    /** The lines of the engine that do a step's work, as {@code File.java:12}. Only the page knows them: see {@link CallStack}. */
    @JSExport
    public String[] lines(int step) {
        return CallSite.linesOf(step(step).reports).toArray(new String[0]);
    }

    /** Reads, writes, the frontier, and its peak. */
    @JSExport
    public int[] counts(int step) {
        Step.Counts counts = step(step).counts;
        return new int[] {counts.reads(), counts.writes(), counts.frontier(), counts.peakFrontier()};
    }

    @JSExport
    public int[] frontierSizes() {
        return timeline.steps.stream().mapToInt(step -> step.counts.frontier()).toArray();
    }

    /** Each cell's marks at a step. */
    @JSExport
    public int[] marks(int step) {
        int[] marks = new int[cells];
        for (Change change : timeline.changes) {
            if (change.step() <= step) {
                mark(marks, change.patch(), change.mark(), change.gained());
            }
        }
        waitsAt(step).forEach(wait -> mark(marks, wait.patch, WAITING, true));
        spillsAt(step).forEach(spill -> mark(marks, spill.seeds().patch, SEED, true));
        mark(marks, step(step).patch, CURRENT, true);
        return marks;
    }

    /** For each spill that waits or is taken at a step: its middle seed, and how far down and right it went, as -1, 0 or 1. */
    @JSExport
    public int[] arrows(int step) {
        return spillsAt(step)
                .flatMapToInt(spill -> {
                    int[] seeds = spill.seeds().patch.cells();
                    return IntStream.of(seeds[seeds.length / 2], spill.down(), spill.right());
                })
                .toArray();
    }

    /** The step before the first tile is packed, or -1 if none is. */
    @JSExport
    public int firstTiledStep() {
        return IntStream.range(0, lastStep())
                .filter(step -> step(step + 1).kind == Step.Kind.PACK)
                .findFirst()
                .orElse(-1);
    }

    /** The number of each cell's set at a step, from 0; or -1 if it is in none. */
    @JSExport
    public int[] sets(int step) {
        int[] parents = new int[cells + 1]; // by label, and 0 for a root
        timeline.merges.stream()
                .filter(merge -> merge.step() <= step)
                .forEach(merge -> parents[merge.absorbed()] = merge.kept());
        int[] sets = new int[cells];
        Arrays.fill(sets, -1);
        for (Labelled zero : timeline.labels) {
            int root = zero.label();
            while (parents[root] != 0) {
                root = parents[root];
            }
            sets[zero.cell()] = zero.step() <= step ? root - 1 : -1;
        }
        return sets;
    }

    /** The first few things that wait at a step, in the order in which they will be taken. */
    @JSExport
    public String[] waiting(int step, int limit) {
        return waitsAt(step).limit(limit).map(wait -> wait.patch.label()).toArray(String[]::new);
    }

    /** The cells of the calls that are open at a step, the deepest first. */
    @JSExport
    public int[] calls(int step) {
        return waitsAt(step)
                .filter(wait -> step(wait.since).kind == Step.Kind.CALL)
                .mapToInt(wait -> wait.patch.cells()[0])
                .toArray();
    }

    /** The step at which each zero was first labelled, filled or revealed, or -1. A cell that is hidden again starts anew. */
    @JSExport
    public int[] visitingOrder() {
        int[] order = new int[cells];
        Arrays.fill(order, -1);
        timeline.labels.forEach(zero -> order[zero.cell()] = zero.step());
        for (Change change : timeline.changes) {
            for (int cell : change.patch().cells()) {
                if (!change.gained()) {
                    order[cell] = -1;
                } else if (order[cell] < 0 && change.mark() != PACKED) {
                    order[cell] = change.step();
                }
            }
        }
        return order;
    }

    private Stream<Wait> waitsAt(int step) {
        return timeline.waits.stream().filter(wait -> wait.since <= step && step < wait.until);
    }

    private Stream<Spill> spillsAt(int step) {
        return timeline.spills.stream().filter(spill -> spill.seeds().since <= step && step <= spill.seeds().until);
    }

    private static void mark(int[] marks, Patch patch, int mark, boolean gained) {
        for (int cell : patch.cells()) {
            marks[cell] = gained ? marks[cell] | mark : marks[cell] & ~mark;
        }
    }
}
