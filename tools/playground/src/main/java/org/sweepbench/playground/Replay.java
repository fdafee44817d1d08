package org.sweepbench.playground;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.board.Cell;
import org.sweepbench.internal.grid.Grid;
import org.sweepbench.solutions.trace.Access;
import org.sweepbench.solutions.trace.Site;
import org.sweepbench.solutions.trace.Traced;

/**
 * One traced click by a user's solution, cut into steps for the page. Cells are numbered in reading order.
 *
 * @param fault why the click did not end well, as a phrase that follows the solution's name, or nothing
 * @param note what the steps leave out, likewise
 * @param firstWrongStep the first step that writes a wrong value into a cell that ends up wrong, counted from 1; or 0
 * @param shouldHold what the cell of that write should hold, as a clause
 * @param wrong the cells that were changed, and hold a wrong value at the end
 * @param missed the cells that the solution should have changed, and returned without changing
 * @param gap where the opening should have spread to one of those, if there are any
 * @param unseen the cells that it returned as revealed, though no step reveals them
 */
record Replay(
        List<Step> steps,
        String fault,
        String note,
        int firstWrongStep,
        String shouldHold,
        List<Integer> wrong,
        List<Integer> missed,
        @Nullable Gap gap,
        List<Integer> unseen) {
    // As many reads as a cell has neighbours, with itself.
    private static final int MOST_READS_IN_A_STEP = 9;

    /**
     * Reads in a row by one line, or one write, or all that one library call reads or writes.
     *
     * @param values what each cell holds after a write; a step that reads has none
     */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    record Step(int file, int line, int depth, String libraryCall, List<Integer> cells, List<String> values) {}

    /**
     * A cell that was missed.
     *
     * @param from the neighbour that should have led to it, which the solution did reach; or -1 for the clicked cell
     */
    record Gap(int cell, int from) {}

    /** {@code files} gains the name of each source file that a step is in. */
    static Replay of(Traced traced, Cell click, boolean letters, List<String> files) {
        int cols = traced.before()[0].length;
        int[] before = flat(traced.before());
        int[] expected = flat(traced.expected());
        int[] written = before.clone();
        List<Access> accesses = traced.work().accesses();
        accesses.stream()
                .filter(Access::write)
                .forEach(write -> written[write.row() * cols + write.col()] = write.value());
        int[] end = traced.result() == null ? written : flat(traced.result());
        IntFunction<String> show = value -> letters ? Character.toString(value) : Integer.toString(value);

        List<Step> steps = new ArrayList<>();
        int firstWrongStep = 0;
        String shouldHold = "";
        for (int i = 0; i < accesses.size(); i++) {
            Access access = accesses.get(i);
            if (i == 0 || !continues(accesses.get(i - 1), access, steps.get(steps.size() - 1))) {
                steps.add(start(access, files));
            }
            Step step = steps.get(steps.size() - 1);
            int cell = access.row() * cols + access.col();
            step.cells().add(cell);
            if (access.write()) {
                step.values().add(show.apply(access.value()));
                if (firstWrongStep == 0
                        && access.value() == end[cell]
                        && end[cell] != expected[cell]
                        && end[cell] != before[cell]) {
                    firstWrongStep = steps.size();
                    shouldHold =
                            "(" + access.row() + "," + access.col() + ") should hold " + show.apply(expected[cell]);
                }
            }
        }
        int opened = letters ? 'B' : Grid.REVEALED;
        List<Integer> missed =
                cells(end, cell -> traced.result() != null && end[cell] != expected[cell] && end[cell] == before[cell]);
        // In the order of their writes, and then any that the recording did not see.
        IntStream reached = IntStream.concat(
                        accesses.stream().filter(Access::write).mapToInt(write -> write.row() * cols + write.col()),
                        IntStream.range(0, end.length))
                .filter(cell -> expected[cell] == opened && end[cell] != before[cell]);
        return new Replay(
                steps,
                traced.fault(),
                traced.work().note(),
                firstWrongStep,
                shouldHold,
                cells(end, cell -> end[cell] != expected[cell] && end[cell] != before[cell]),
                missed,
                firstGap(Set.copyOf(missed), click.row() * cols + click.col(), reached, cols),
                cells(end, cell -> end[cell] != written[cell] && end[cell] == opened));
    }

    private static @Nullable Gap firstGap(Set<Integer> missed, int clicked, IntStream reached, int cols) {
        if (missed.contains(clicked)) {
            return new Gap(clicked, -1);
        }
        for (int from : reached.toArray()) {
            for (int place = 0; place < 9; place++) {
                int col = from % cols + place % 3 - 1;
                int cell = (from / cols + place / 3 - 1) * cols + col;
                if (col >= 0 && col < cols && missed.contains(cell)) {
                    return new Gap(cell, from);
                }
            }
        }
        return null;
    }

    private static boolean continues(Access last, Access next, Step step) {
        return last.site().equals(next.site())
                && last.write() == next.write()
                && last.depth() == next.depth()
                && (next.site().libraryCall().isEmpty()
                        ? !next.write() && step.cells().size() < MOST_READS_IN_A_STEP
                        : next.row() == last.row() && next.col() == last.col() + 1);
    }

    private static Step start(Access access, List<String> files) {
        Site site = access.site();
        if (!files.contains(site.file())) {
            files.add(site.file());
        }
        return new Step(
                files.indexOf(site.file()),
                site.line(),
                access.depth(),
                site.libraryCall(),
                new ArrayList<>(),
                new ArrayList<>());
    }

    private static List<Integer> cells(int[] board, IntPredicate test) {
        return IntStream.range(0, board.length).filter(test).boxed().toList();
    }

    private static int[] flat(int[][] board) {
        return Stream.of(board).flatMapToInt(IntStream::of).toArray();
    }
}
