package org.sweepbench.checker;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sweepbench.checker.Budget.Part;
import org.sweepbench.checker.solution.Signature;
import org.sweepbench.checker.solution.Solution;
import org.sweepbench.platform.message.BadInputException;

/** Takes one compiled solution from its first puzzle to its verdict. */
final class Judge {
    private static final int EXPLOSION_STEPS = 3;
    private static final int EXPLOSION_FACTOR = 8; // over three steps; a polynomial of degree 6 stays under it
    private static final long EXPLOSION_BYTES = 8 << 20;
    private static final long EXPLOSION_NANOS = 100_000_000;
    private static final long QUICK_NANOS = 30_000_000;
    private static final Duration LIMIT_IF_LARGE = Duration.ofMillis(1500);

    private final String file;
    private final Solution solution;
    private final Examiner examiner;
    private final Budget budget;
    private final boolean strict;
    private final List<Puzzle> passed = new ArrayList<>();
    private final Map<Stage, Integer> unfinished =
            new EnumMap<>(Stage.class); // how many clicks each stage went without
    private Optional<Trial> failedExample = Optional.empty();
    private long slowestNanos;

    Judge(String file, Solution solution, Runner runner, Budget budget, boolean strict) {
        this.file = file;
        this.solution = solution;
        this.examiner = new Examiner(runner, Rule.of(solution.signature()), budget);
        this.budget = budget;
        this.strict = strict;
    }

    /** Throws a {@link BadInputException} if the solution cannot be called, or the clock runs out before anything is known. */
    Verdict judge() {
        try {
            failedExample = examples();
            return smallBoards()
                    .map(failure -> fail(Stage.SMALL_BOARDS, failure))
                    .or(() -> largeBoards().map(failure -> fail(Stage.LARGE_BOARDS, failure)))
                    .orElseGet(this::grow);
        } catch (Budget.Spent e) {
            return failedExample
                    .map(trial -> fail(Stage.SMALL_BOARDS, Failure.of(trial)))
                    .orElseThrow(() -> new BadInputException("could not be checked in " + Budget.TOTAL.toSeconds()
                            + " s; either it waits for input, or the machine is too busy and needs fewer --jobs"));
        }
    }

    /** Each on a solution that is loaded anew, as a learner would try it. */
    private Optional<Trial> examples() {
        for (Puzzle example : Puzzles.examples().toList()) {
            Trial trial = examiner.askFresh(example);
            if (!trial.passed()) {
                return Optional.of(trial);
            }
            passed.add(example);
        }
        return Optional.empty();
    }

    private Optional<Failure> smallBoards() {
        // The exhaustive puzzles come smallest first, so a failure among them needs no shrinking.
        return firstFailure(Stage.SMALL_BOARDS, Part.EVERY_SMALL_BOARD, Puzzles.exhaustive())
                .map(trial -> Inquiry.into(trial, !trial.outcome().ranAway(), examiner, passed))
                .or(() -> failedExample.map(this::explain))
                .or(() -> firstFailure(Stage.SMALL_BOARDS, Part.RANDOM_BOARDS, Puzzles.everyNumber())
                        .map(this::explain))
                .or(this::explosion)
                .or(() -> firstFailure(
                                Stage.SMALL_BOARDS,
                                Part.RANDOM_BOARDS,
                                Stream.concat(Puzzles.random(1, 1500, 12), games(Puzzles.random(1, 150, 12))))
                        .map(this::explain));
    }

    /** LeetCode promises at most 50 a side, so its form is spared the rest. */
    private Optional<Failure> largeBoards() {
        List<Puzzle> large = examiner.rule() == Rule.LEETCODE ? List.of() : LargePuzzles.ALL;
        Stream<Puzzle> someGames = games(
                IntStream.range(0, large.size()).filter(index -> index % 8 == 0).mapToObj(large::get));
        return firstFailure(
                        Stage.LARGE_BOARDS,
                        Part.LARGE_BOARDS,
                        Stream.concat(Puzzles.random(2, 60, Puzzles.LARGEST_SIDE), Puzzles.adversarial()))
                .or(() -> firstFailure(
                        Stage.LARGE_BOARDS,
                        Part.LARGE_BOARDS,
                        Stream.concat(large.stream(), someGames).sorted(Comparator.comparingInt(Puzzle::size))))
                .map(this::explain);
    }

    private Stream<Puzzle> games(Stream<Puzzle> starts) {
        return solution.signature() == Signature.STRATEGY ? Puzzles.games(starts) : Stream.empty();
    }

    /** Goes on while the part has time. */
    private Optional<Trial> firstFailure(Stage stage, Part part, Stream<Puzzle> puzzles) {
        for (Puzzle puzzle : puzzles.filter(examiner.rule()::allows).toList()) {
            if (!budget.allows(part)) {
                unfinished.merge(stage, 1, Integer::sum);
                continue;
            }
            boolean mustEnd = mustEnd(puzzle);
            Trial trial = examiner.ask(puzzle, 0, mustEnd ? Examiner.LIMIT : budget.limitWithin(part, LIMIT_IF_LARGE));
            slowestNanos = Math.max(slowestNanos, trial.outcome().nanos());
            if (trial.passed()) {
                passed.add(puzzle);
            } else if (mustEnd || trial.isWrong()) {
                // A fault that a plain click shows too is not prepare's.
                return Optional.of(puzzle)
                        .filter(Puzzle::prepared)
                        .map(game -> examiner.ask(game.plain()))
                        .filter(Trial::isWrong)
                        .or(() -> Optional.of(trial));
            } else if (trial.outcome().ranAway()) { // an overflow shows again as the board doubles
                unfinished.merge(stage, 1, Integer::sum);
            }
        }
        return Optional.empty();
    }

    /**
     * Whether running out of time, heap or stack is a failure. Past 50 a side it may be mere slowness, but not where a
     * solution that has always been quick stalls on a board with hardly more cells.
     */
    private boolean mustEnd(Puzzle puzzle) {
        int side = Puzzles.LARGEST_SIDE;
        return Math.max(puzzle.rows(), puzzle.cols()) <= side
                || (puzzle.size() <= 2 * side * side && slowestNanos < QUICK_NANOS);
    }

    /** Allocation shows an explosion long before the heap is full, and shows it alike on every run. */
    private Optional<Failure> explosion() {
        List<Outcome> outcomes = new ArrayList<>();
        for (Puzzle puzzle : Puzzles.openSquares().toList()) {
            Trial trial = examiner.ask(puzzle);
            if (trial.passed()) {
                outcomes.add(trial.outcome());
                passed.add(puzzle);
            }
            boolean exploded = trial.passed()
                    ? puzzle.rows() < 30 && grewFast(outcomes, Outcome::bytes, EXPLOSION_BYTES)
                    : trial.outcome().ranAway() && grewFast(outcomes, Outcome::nanos, EXPLOSION_NANOS);
            if (exploded) {
                return Optional.of(new Failure(Fault.EXPLOSIVE.with(""), trial, null));
            }
            if (!trial.passed()) {
                return Optional.of(explain(trial));
            }
        }
        return Optional.empty();
    }

    private static boolean grewFast(List<Outcome> outcomes, ToLongFunction<Outcome> cost, long worthNoting) {
        int last = outcomes.size() - 1;
        if (last < EXPLOSION_STEPS + 1 || cost.applyAsLong(outcomes.get(last)) < worthNoting) {
            return false;
        }
        // Two overlapping spans, so that one leap, such as a table made at some size, is no explosion.
        return IntStream.of(last - 1, last)
                .allMatch(end -> cost.applyAsLong(outcomes.get(end))
                        > EXPLOSION_FACTOR * cost.applyAsLong(outcomes.get(end - EXPLOSION_STEPS)));
    }

    private Verdict grow() {
        Growth growth = Growth.measure(examiner);
        Trial stop = growth.stop().orElse(null);
        if (stop != null && strict && stop.outcome().kind() == Outcome.Kind.OVERFLOWED) {
            return fail(
                    Stage.SCALES,
                    new Failure(Fault.STACK_OVERFLOW.with(stop.outcome().detail()), stop, null));
        }
        if (stop != null && stop.isWrong() && examiner.rule() == Rule.EXERCISE) {
            return fail(Stage.LARGE_BOARDS, explain(stop));
        }
        return new Verdict.Pass(file, passed.size(), unfinished, growth);
    }

    private Failure explain(Trial trial) {
        return Inquiry.into(trial, true, examiner, passed);
    }

    private Verdict fail(Stage stage, Failure failure) {
        return new Verdict.Fail(file, solution, stage, failedExample.isEmpty(), failure);
    }
}
