package org.sweepbench.checker.judging;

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
import org.sweepbench.checker.boards.LargeBoards;
import org.sweepbench.checker.boards.SmallBoards;
import org.sweepbench.checker.boards.TestClick;
import org.sweepbench.checker.explaining.Counterexample;
import org.sweepbench.checker.explaining.Fault;
import org.sweepbench.checker.explaining.FaultFinder;
import org.sweepbench.checker.worker.Budget;
import org.sweepbench.checker.worker.Budget.Part;
import org.sweepbench.checker.worker.CheckedClick;
import org.sweepbench.checker.worker.Setup;
import org.sweepbench.checker.worker.WorkerProcess;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.solutions.load.CallResult;
import org.sweepbench.solutions.load.Rule;
import org.sweepbench.solutions.load.Signature;
import org.sweepbench.solutions.load.Solution;

/** Takes one compiled solution through the stages, to its verdict. */
public final class StageRunner {
    private static final int EXPLOSION_STEPS = 3;
    private static final int EXPLOSION_FACTOR = 8; // over three steps; a polynomial of degree 6 stays under it
    private static final long EXPLOSION_BYTES = 8 << 20;
    private static final long EXPLOSION_NANOS = 100_000_000;
    private static final long QUICK_NANOS = 30_000_000;
    private static final Duration LIMIT_IF_LARGE = Duration.ofMillis(1500);

    private final String file;
    private final Solution solution;
    private final WorkerProcess worker;
    private final Budget budget;
    private final boolean strict;
    private final List<TestClick> passed = new ArrayList<>();
    private final Map<Stage, Integer> unfinished =
            new EnumMap<>(Stage.class); // how many clicks each stage went without
    private Optional<CheckedClick> failedExample = Optional.empty();
    private long slowestNanos;

    private StageRunner(String file, Solution solution, WorkerProcess worker, boolean strict) {
        this.file = file;
        this.solution = solution;
        this.worker = worker;
        this.budget = worker.budget();
        this.strict = strict;
    }

    /** Throws a {@link BadInputException} if the solution cannot be called, or the clock runs out before anything is known. */
    public static Verdict judge(String file, Solution solution, Budget budget, boolean strict) {
        try (WorkerProcess worker = new WorkerProcess(solution, budget)) {
            return new StageRunner(file, solution, worker, strict).judge();
        }
    }

    private Verdict judge() {
        try {
            failedExample = examples();
            return smallBoards()
                    .map(failure -> fail(Stage.SMALL_BOARDS, failure))
                    .or(() -> largeBoards().map(failure -> fail(Stage.LARGE_BOARDS, failure)))
                    .orElseGet(this::grow);
        } catch (Budget.Spent e) {
            return failedExample
                    .map(checked -> fail(Stage.SMALL_BOARDS, Counterexample.of(checked)))
                    .orElseThrow(() -> new BadInputException("could not be checked in " + Budget.TOTAL.toSeconds()
                            + " s; either it waits for input, or the machine is too busy and needs fewer --jobs"));
        }
    }

    /** Each on a solution that is loaded anew, as a learner would try it. */
    private Optional<CheckedClick> examples() {
        for (TestClick example : SmallBoards.examples().toList()) {
            CheckedClick checked = worker.click(example, Setup.FRESH);
            if (!checked.passed()) {
                return Optional.of(checked);
            }
            passed.add(example);
        }
        return Optional.empty();
    }

    private Optional<Counterexample> smallBoards() {
        // The exhaustive test clicks come smallest first, so a failure among them needs no shrinking.
        return firstFailure(Stage.SMALL_BOARDS, Part.EVERY_SMALL_BOARD, SmallBoards.exhaustive())
                .map(checked -> FaultFinder.into(checked, !checked.result().ranAway(), worker, passed))
                .or(() -> failedExample.map(this::explain))
                .or(() -> firstFailure(Stage.SMALL_BOARDS, Part.RANDOM_BOARDS, SmallBoards.everyNumber())
                        .map(this::explain))
                .or(this::explosion)
                .or(() -> firstFailure(
                                Stage.SMALL_BOARDS,
                                Part.RANDOM_BOARDS,
                                Stream.concat(SmallBoards.random(1, 1500, 12), games(SmallBoards.random(1, 150, 12))))
                        .map(this::explain));
    }

    /** LeetCode promises at most 50 a side, so its form is spared the rest. */
    private Optional<Counterexample> largeBoards() {
        List<TestClick> large = worker.rule() == Rule.LEETCODE ? List.of() : LargeBoards.ALL;
        Stream<TestClick> someGames = games(
                IntStream.range(0, large.size()).filter(index -> index % 8 == 0).mapToObj(large::get));
        return firstFailure(
                        Stage.LARGE_BOARDS,
                        Part.LARGE_BOARDS,
                        Stream.concat(SmallBoards.random(2, 60, SmallBoards.LARGEST_SIDE), SmallBoards.adversarial()))
                .or(() -> firstFailure(
                        Stage.LARGE_BOARDS,
                        Part.LARGE_BOARDS,
                        Stream.concat(large.stream(), someGames).sorted(Comparator.comparingInt(TestClick::size))))
                .map(this::explain);
    }

    private Stream<TestClick> games(Stream<TestClick> starts) {
        return solution.signature() == Signature.STRATEGY ? SmallBoards.games(starts) : Stream.empty();
    }

    /** Goes on while the part has time. */
    private Optional<CheckedClick> firstFailure(Stage stage, Part part, Stream<TestClick> tests) {
        for (TestClick test :
                tests.filter(test -> test.isAllowedBy(worker.rule())).toList()) {
            if (!budget.allows(part)) {
                unfinished.merge(stage, 1, Integer::sum);
                continue;
            }
            boolean mustEnd = mustEnd(test);
            CheckedClick checked = worker.click(
                    test, Setup.AS_IT_IS, mustEnd ? WorkerProcess.LIMIT : budget.limitWithin(part, LIMIT_IF_LARGE));
            slowestNanos = Math.max(slowestNanos, checked.result().nanos());
            if (checked.passed()) {
                passed.add(test);
            } else if (mustEnd || checked.isWrong()) {
                // A fault that a plain click shows too is not prepare's.
                return Optional.of(test)
                        .filter(TestClick::prepared)
                        .map(game -> worker.click(game.plain(), Setup.AS_IT_IS))
                        .filter(CheckedClick::isWrong)
                        .or(() -> Optional.of(checked));
            } else if (checked.result().ranAway()) { // an overflow shows again as the board doubles
                unfinished.merge(stage, 1, Integer::sum);
            }
        }
        return Optional.empty();
    }

    /**
     * Whether running out of time, heap or stack is a failure. Past 50 a side it may be mere slowness, but not where a
     * solution that has always been quick stalls on a board with hardly more cells.
     */
    private boolean mustEnd(TestClick test) {
        int side = SmallBoards.LARGEST_SIDE;
        return Math.max(test.rows(), test.cols()) <= side
                || (test.size() <= 2 * side * side && slowestNanos < QUICK_NANOS);
    }

    /** Allocation shows an explosion long before the heap is full, and shows it alike on every run. */
    private Optional<Counterexample> explosion() {
        List<CallResult> results = new ArrayList<>();
        for (TestClick test : SmallBoards.openSquares().toList()) {
            CheckedClick checked = worker.click(test, Setup.AS_IT_IS);
            if (checked.passed()) {
                results.add(checked.result());
                passed.add(test);
            }
            boolean exploded = checked.passed()
                    ? test.rows() < 30 && grewFast(results, CallResult::bytes, EXPLOSION_BYTES)
                    : checked.result().ranAway() && grewFast(results, CallResult::nanos, EXPLOSION_NANOS);
            if (exploded) {
                return Optional.of(new Counterexample(Fault.EXPLOSIVE.with(""), checked, null));
            }
            if (!checked.passed()) {
                return Optional.of(explain(checked));
            }
        }
        return Optional.empty();
    }

    private static boolean grewFast(List<CallResult> results, ToLongFunction<CallResult> cost, long worthNoting) {
        int last = results.size() - 1;
        if (last < EXPLOSION_STEPS + 1 || cost.applyAsLong(results.get(last)) < worthNoting) {
            return false;
        }
        // Two overlapping spans, so that one leap, such as a table made at some size, is no explosion.
        return IntStream.of(last - 1, last)
                .allMatch(end -> cost.applyAsLong(results.get(end))
                        > EXPLOSION_FACTOR * cost.applyAsLong(results.get(end - EXPLOSION_STEPS)));
    }

    private Verdict grow() {
        Growth growth = Growth.measure(worker);
        CheckedClick stop = growth.stop().orElse(null);
        if (stop != null && strict && stop.result().kind() == CallResult.Kind.OVERFLOWED) {
            return fail(
                    Stage.SCALES,
                    new Counterexample(Fault.STACK_OVERFLOW.with(stop.result().detail()), stop, null));
        }
        if (stop != null && stop.isWrong() && worker.rule() == Rule.EXERCISE) {
            return fail(Stage.LARGE_BOARDS, explain(stop));
        }
        return new Verdict.Pass(file, passed.size(), unfinished, growth);
    }

    private Counterexample explain(CheckedClick checked) {
        return FaultFinder.into(checked, true, worker, passed);
    }

    private Verdict fail(Stage stage, Counterexample failure) {
        return new Verdict.Fail(file, solution, stage, failedExample.isEmpty(), failure);
    }
}
