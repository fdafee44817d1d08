package org.sweepbench.checker;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sweepbench.checker.solution.Solution;

/** Takes one compiled solution from its first puzzle to its verdict. */
final class Judge {
    private static final int EXPLOSION_STEPS = 3;
    private static final int EXPLOSION_FACTOR = 8; // over three steps; a polynomial of degree 6 stays under it
    private static final long EXPLOSION_BYTES = 8 << 20;
    private static final long EXPLOSION_NANOS = 100_000_000;
    private static final int EARLIER_PUZZLES_TRIED = 200;

    private final String file;
    private final Solution solution;
    private final Examiner examiner;
    private final boolean strict;
    private final List<Puzzle> passed = new ArrayList<>();

    Judge(String file, Solution solution, Runner runner, boolean strict) {
        this.file = file;
        this.solution = solution;
        this.examiner = new Examiner(runner, Rule.of(solution.signature()));
        this.strict = strict;
    }

    Verdict judge() {
        // The exhaustive puzzles come smallest first, so a failure among them needs no shrinking.
        return firstFailure(Puzzles.exhaustive())
                .map(failure -> explain(failure, !failure.outcome().ranAway()))
                .or(() -> firstFailure(Puzzles.examples()).map(failure -> explain(failure, true)))
                .or(this::explosion)
                .or(() -> firstFailure(Stream.of(
                                        Puzzles.random(1, 1500, 12),
                                        Puzzles.random(2, 60, Puzzles.LARGEST_SIDE),
                                        Puzzles.adversarial())
                                .flatMap(puzzles -> puzzles))
                        .map(failure -> explain(failure, true)))
                .or(this::longBoards)
                .orElseGet(this::grow);
    }

    private Optional<Trial> firstFailure(Stream<Puzzle> puzzles) {
        for (Puzzle puzzle : puzzles.filter(examiner.rule()::allows).toList()) {
            Trial trial = examiner.ask(puzzle);
            if (!trial.passed()) {
                return Optional.of(trial);
            }
            passed.add(puzzle);
        }
        return Optional.empty();
    }

    /** Allocation shows an explosion long before the heap is full, and shows it alike on every run. */
    private Optional<Verdict> explosion() {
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
                return Optional.of(new Verdict.Fail(file, solution, Fault.EXPLOSIVE.with(""), trial, null));
            }
            if (!trial.passed()) {
                return Optional.of(explain(trial, true));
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

    /** Long thin boards find coordinates packed into too few digits or bits. LeetCode promises 50 a side, so it is spared. */
    private Optional<Verdict> longBoards() {
        return examiner.rule() == Rule.LEETCODE
                ? Optional.empty()
                : firstFailure(Stream.of(Puzzles.board(2, 1100, List.of()), Puzzles.board(1100, 2, List.of())))
                        .filter(Judge::isWrong)
                        .map(failure -> explain(failure, true));
    }

    private Verdict grow() {
        Growth growth = Growth.measure(examiner);
        Trial stop = growth.stop().orElse(null);
        if (stop != null && strict && stop.outcome().kind() == Outcome.Kind.OVERFLOWED) {
            return new Verdict.Fail(
                    file, solution, Fault.STACK_OVERFLOW.with(stop.outcome().detail()), stop, null);
        }
        if (stop != null && isWrong(stop) && examiner.rule() == Rule.EXERCISE) {
            return explain(stop, true);
        }
        return new Verdict.Pass(file, passed.size(), growth);
    }

    private static boolean isWrong(Trial failure) {
        return !failure.outcome().ranAway() && failure.outcome().kind() != Outcome.Kind.OVERFLOWED;
    }

    private Verdict explain(Trial failure, boolean shrink) {
        Trial alone = examiner.ask(
                failure.puzzle(), Worker.FRESH, failure.outcome().ranAway() ? Duration.ofSeconds(1) : Examiner.LIMIT);
        if (alone.passed()) {
            return explainByState(failure);
        }
        Trial smallest =
                !shrink ? failure : Shrinker.shrink(examiner, alone.outcome().ranAway() ? failure : alone);
        return new Verdict.Fail(file, solution, Diagnosis.of(examiner, smallest), smallest, null);
    }

    /** Looks for one earlier puzzle that makes it fail. If only the whole history does, that is state all the same. */
    private Verdict explainByState(Trial failure) {
        List<Puzzle> history = List.copyOf(passed);
        List<Puzzle> suspects = new ArrayList<>(List.of(failure.puzzle()));
        suspects.addAll(history.subList(0, Math.min(history.size(), EARLIER_PUZZLES_TRIED)));
        suspects.addAll(history.subList(Math.max(0, history.size() - EARLIER_PUZZLES_TRIED), history.size()));
        for (Puzzle earlier : suspects) {
            if (!examiner.askFresh(earlier).passed()) {
                return new Verdict.Fail(file, solution, dependsOnHistory(false), failure, null);
            }
            Trial second = examiner.ask(failure.puzzle());
            if (!second.passed()) {
                boolean repeats = IntStream.range(0, 20)
                        .allMatch(again -> examiner.askFresh(failure.puzzle()).passed());
                return new Verdict.Fail(file, solution, dependsOnHistory(repeats), second, earlier);
            }
        }
        examiner.askFresh(suspects.get(0));
        boolean repeats = firstFailure(Stream.concat(history.stream(), Stream.of(failure.puzzle())))
                .isPresent();
        return new Verdict.Fail(file, solution, dependsOnHistory(repeats), failure, null);
    }

    private static Fault.Finding dependsOnHistory(boolean repeats) {
        return repeats ? Fault.STATE_KEPT.with("") : Fault.DIFFERENCE.with(", though not every time");
    }
}
