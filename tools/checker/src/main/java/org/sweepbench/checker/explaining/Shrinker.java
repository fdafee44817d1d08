package org.sweepbench.checker.explaining;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.sweepbench.board.Cell;
import org.sweepbench.checker.boards.TestClick;
import org.sweepbench.checker.worker.CallMode;
import org.sweepbench.checker.worker.CheckedClick;
import org.sweepbench.checker.worker.SolutionUnderTest;
import org.sweepbench.solutions.load.CallResult;

/** Makes a failing test click smaller, by dropping rows, columns, mines and earlier clicks while it still fails the same way. */
final class Shrinker {
    // These count cells and calls, so that a file always shrinks to the same board, unless its time runs out first.
    private static final long CELLS_BUDGET = 30_000_000;
    private static final int CELLS_PER_CALL = 10_000;
    private static final int MOST_CUTS_OF_A_SIZE = 50;
    private static final int RUNAWAYS_BUDGET = 4;

    private final SolutionUnderTest solution;
    // Sizes and hash codes, since the boards can be large.
    private final Set<List<Integer>> tried = new HashSet<>();
    private long cellsLeft = CELLS_BUDGET;
    private int runawaysLeft = RUNAWAYS_BUDGET;

    private Shrinker(SolutionUnderTest solution) {
        this.solution = solution;
    }

    /** Passes on each smaller failure as it is found. */
    static void shrink(SolutionUnderTest solution, CheckedClick failure, Consumer<CheckedClick> found) {
        Shrinker shrinker = new Shrinker(solution);
        for (Optional<CheckedClick> next = shrinker.smaller(failure);
                next.isPresent();
                next = shrinker.smaller(next.get())) {
            found.accept(next.get());
        }
    }

    private Optional<CheckedClick> smaller(CheckedClick failure) {
        for (Supplier<TestClick> candidate : candidates(failure.test())) {
            if (cellsLeft <= 0 || runawaysLeft <= 0 || !solution.hasTime()) {
                break;
            }
            TestClick test = candidate.get();
            if (tried.add(List.of(test.rows(), test.cols(), test.hashCode())) && test.isAllowedBy(solution.rule())) {
                CheckedClick checked =
                        solution.click(test, CallMode.FRESH, solution.budget().forARetry());
                cellsLeft -= CELLS_PER_CALL + test.size();
                runawaysLeft -= checked.result().spoilsItsJvm() ? 1 : 0;
                if (!checked.passed() && failsAlike(checked.result(), failure.result())) {
                    return Optional.of(checked);
                }
            }
        }
        return Optional.empty();
    }

    private static boolean failsAlike(CallResult one, CallResult other) {
        return one.kind() == other.kind() || (one.ranAway() && other.ranAway());
    }

    /** The largest cuts first. Each candidate is made only when its turn comes. */
    private static List<Supplier<TestClick>> candidates(TestClick test) {
        List<Supplier<TestClick>> candidates = new ArrayList<>();
        int longest = Math.max(
                Math.max(test.rows(), test.cols()),
                Math.max(test.mines().size(), test.earlier().size()));
        for (int cut = Integer.highestOneBit(longest); cut > 0; cut /= 2) {
            addCuts(candidates, test.rows(), cut, 1, test::withoutRows);
            addCuts(
                    candidates,
                    test.cols(),
                    cut,
                    1,
                    (from, end) -> test.transposed().withoutRows(from, end).transposed());
            addCuts(
                    candidates,
                    test.earlier().size(),
                    cut,
                    0,
                    (from, end) -> test.with(test.mines(), without(test.earlier(), from, end)));
            addCuts(
                    candidates,
                    test.mines().size(),
                    cut,
                    0,
                    (from, end) -> test.with(without(test.mines(), from, end), test.earlier()));
        }
        // Some faults need a square board, or a diagonal, and survive only the loss of a row and a column together.
        addCuts(
                candidates,
                Math.min(test.rows(), test.cols()),
                1,
                1,
                (from, end) -> test.withoutRows(from, end)
                        .transposed()
                        .withoutRows(from, end)
                        .transposed());
        return candidates;
    }

    private static void addCuts(
            List<Supplier<TestClick>> candidates,
            int length,
            int cut,
            int mustRemain,
            BiFunction<Integer, Integer, TestClick> without) {
        for (int cuts = 0; cuts < Math.min(length / cut, MOST_CUTS_OF_A_SIZE) && length - cut >= mustRemain; cuts++) {
            int last = length - cuts * cut;
            candidates.add(() -> without.apply(last - cut, last));
        }
    }

    private static List<Cell> without(List<Cell> cells, int from, int end) {
        return Stream.concat(cells.subList(0, from).stream(), cells.subList(end, cells.size()).stream())
                .toList();
    }
}
