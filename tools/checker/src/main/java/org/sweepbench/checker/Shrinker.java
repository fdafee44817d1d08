package org.sweepbench.checker;

import java.time.Duration;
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

/** Makes a failing puzzle smaller, by dropping rows, columns, mines and earlier clicks while it still fails the same way. */
final class Shrinker {
    // These count cells and calls, so that a file always shrinks to the same board, unless its time runs out first.
    private static final long CELLS_BUDGET = 30_000_000;
    private static final int CELLS_PER_CALL = 10_000;
    private static final int MOST_CUTS_OF_A_SIZE = 50;
    private static final int RUNAWAYS_BUDGET = 4;
    private static final Duration RUNAWAY_LIMIT = Duration.ofSeconds(1);

    private final Examiner examiner;
    private final Set<List<Integer>> tried = new HashSet<>(); // sizes and hash codes, since the puzzles can be large
    private long cellsLeft = CELLS_BUDGET;
    private int runawaysLeft = RUNAWAYS_BUDGET;

    private Shrinker(Examiner examiner) {
        this.examiner = examiner;
    }

    /** Passes on each smaller failure as it is found. */
    static void shrink(Examiner examiner, Trial failure, Consumer<Trial> found) {
        Shrinker shrinker = new Shrinker(examiner);
        for (Optional<Trial> next = shrinker.smaller(failure); next.isPresent(); next = shrinker.smaller(next.get())) {
            found.accept(next.get());
        }
    }

    private Optional<Trial> smaller(Trial failure) {
        for (Supplier<Puzzle> candidate : candidates(failure.puzzle())) {
            if (cellsLeft <= 0 || runawaysLeft <= 0 || !examiner.budget().allowsShrinking()) {
                break;
            }
            Puzzle puzzle = candidate.get();
            if (tried.add(List.of(puzzle.rows(), puzzle.cols(), puzzle.hashCode()))
                    && examiner.rule().allows(puzzle)) {
                Trial trial = examiner.ask(puzzle, Worker.FRESH, RUNAWAY_LIMIT);
                cellsLeft -= CELLS_PER_CALL + puzzle.size();
                runawaysLeft -= trial.outcome().ranAway() ? 1 : 0;
                if (!trial.passed() && failsAlike(trial.outcome(), failure.outcome())) {
                    return Optional.of(trial);
                }
            }
        }
        return Optional.empty();
    }

    private static boolean failsAlike(Outcome one, Outcome other) {
        return one.kind() == other.kind() || (one.ranAway() && other.ranAway());
    }

    /** The largest cuts first. Each candidate is made only when its turn comes. */
    private static List<Supplier<Puzzle>> candidates(Puzzle puzzle) {
        List<Supplier<Puzzle>> candidates = new ArrayList<>();
        int longest = Math.max(
                Math.max(puzzle.rows(), puzzle.cols()),
                Math.max(puzzle.mines().size(), puzzle.earlier().size()));
        for (int cut = Integer.highestOneBit(longest); cut > 0; cut /= 2) {
            addCuts(candidates, puzzle.rows(), cut, 1, puzzle::withoutRows);
            addCuts(
                    candidates,
                    puzzle.cols(),
                    cut,
                    1,
                    (from, end) -> puzzle.transposed().withoutRows(from, end).transposed());
            addCuts(
                    candidates,
                    puzzle.earlier().size(),
                    cut,
                    0,
                    (from, end) -> puzzle.with(puzzle.mines(), without(puzzle.earlier(), from, end)));
            addCuts(
                    candidates,
                    puzzle.mines().size(),
                    cut,
                    0,
                    (from, end) -> puzzle.with(without(puzzle.mines(), from, end), puzzle.earlier()));
        }
        // Some faults need a square board, or a diagonal, and survive only the loss of a row and a column together.
        addCuts(
                candidates,
                Math.min(puzzle.rows(), puzzle.cols()),
                1,
                1,
                (from, end) -> puzzle.withoutRows(from, end)
                        .transposed()
                        .withoutRows(from, end)
                        .transposed());
        return candidates;
    }

    private static void addCuts(
            List<Supplier<Puzzle>> candidates,
            int length,
            int cut,
            int mustRemain,
            BiFunction<Integer, Integer, Puzzle> without) {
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
