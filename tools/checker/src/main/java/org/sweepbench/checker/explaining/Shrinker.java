package org.sweepbench.checker.explaining;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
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

    /** Something of which a test click has several, such as rows, and how to drop those in {@code [from, end)}. */
    private record Parts(int count, int mustRemain, BiFunction<Integer, Integer, TestClick> without) {
        /** Runs of one length, from the last backwards. Each candidate is made only when its turn comes. */
        Stream<Supplier<TestClick>> cuts(int length) {
            return IntStream.iterate(count, end -> end >= length && count - length >= mustRemain, end -> end - length)
                    .limit(MOST_CUTS_OF_A_SIZE)
                    .mapToObj(end -> () -> without.apply(end - length, end));
        }
    }

    private final SolutionUnderTest solution;
    // Sizes and hash codes, since the boards can be large.
    private final Set<List<Integer>> tried = new HashSet<>();
    private long cellsLeft = CELLS_BUDGET;
    private int runawaysLeft = RUNAWAYS_BUDGET;

    Shrinker(SolutionUnderTest solution) {
        this.solution = solution;
    }

    /** The smallest failure that is found, which may be the given one. */
    CheckedClick shrink(CheckedClick failure) {
        CheckedClick smallest = failure;
        for (Optional<CheckedClick> next = smaller(failure); next.isPresent(); next = smaller(smallest)) {
            smallest = next.get();
        }
        return smallest;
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

    /** The largest cuts first. */
    private static List<Supplier<TestClick>> candidates(TestClick test) {
        List<Cell> mines = test.mines();
        List<Cell> earlier = test.earlier();
        List<Parts> kinds = List.of(
                new Parts(test.rows(), 1, test::withoutRows),
                new Parts(test.cols(), 1, test::withoutColumns),
                new Parts(earlier.size(), 0, (from, end) -> test.with(mines, without(earlier, from, end))),
                new Parts(mines.size(), 0, (from, end) -> test.with(without(mines, from, end), earlier)));
        int most = kinds.stream().mapToInt(Parts::count).max().orElseThrow();
        Stream<Supplier<TestClick>> ofOneKind = Stream.iterate(Integer.highestOneBit(most), n -> n > 0, n -> n / 2)
                .flatMap(length -> kinds.stream().flatMap(parts -> parts.cuts(length)));
        // Some faults need a square board, or a diagonal, and survive only the loss of a row and a column together.
        int side = Math.min(test.rows(), test.cols());
        Parts crosses =
                new Parts(side, 1, (from, end) -> test.withoutRows(from, end).withoutColumns(from, end));
        return Stream.concat(ofOneKind, crosses.cuts(1)).toList();
    }

    private static List<Cell> without(List<Cell> cells, int from, int end) {
        return Stream.concat(cells.stream().limit(from), cells.stream().skip(end))
                .toList();
    }
}
