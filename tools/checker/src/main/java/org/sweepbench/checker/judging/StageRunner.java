package org.sweepbench.checker.judging;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.sweepbench.checker.boards.LargeBoards;
import org.sweepbench.checker.boards.SmallBoards;
import org.sweepbench.checker.boards.TestClick;
import org.sweepbench.checker.explaining.Counterexample;
import org.sweepbench.checker.explaining.Fault;
import org.sweepbench.checker.explaining.FaultFinder;
import org.sweepbench.checker.worker.CallMode;
import org.sweepbench.checker.worker.CheckedClick;
import org.sweepbench.checker.worker.SolutionUnderTest;
import org.sweepbench.checker.worker.WorkerProcess;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.RunFailedException;
import org.sweepbench.platform.message.Text;
import org.sweepbench.solutions.load.CallResult;
import org.sweepbench.solutions.load.Rule;
import org.sweepbench.solutions.load.Signature;

/**
 * Takes one compiled solution through the stages, to its verdict.
 *
 * <p>A stage is passed only if it and all the stages before it were right on every board. Being slow can then only lose
 * marks: it cannot hide a fault in one stage, and so earn the stages that the fault would have cost.
 */
public final class StageRunner {
    private final String file;
    private final SolutionUnderTest solution;
    private final boolean strict;
    private final Growth growth = new Growth();
    private Scorecard card = new Scorecard().with(CheckStage.COMPILES, CheckStage.Result.PASS, "");

    /** What the solution ran out of in the latest stage, with a sentence for each. */
    private final Map<CallResult.Kind, String> limits = new EnumMap<>(CallResult.Kind.class);

    /** Whether a lack of time or heap left small or large boards untried. */
    private boolean untried;

    private StageRunner(String file, SolutionUnderTest solution, boolean strict) {
        this.file = file;
        this.solution = solution;
        this.strict = strict;
    }

    public static CheckVerdict judge(String file, SolutionUnderTest solution, boolean strict) {
        StageRunner runner = new StageRunner(file, solution, strict);
        try {
            return runner.judge();
        } catch (BadInputException e) {
            return CheckVerdict.refused(file, String.valueOf(e.getMessage()));
        } catch (RunFailedException e) {
            return CheckVerdict.unmarked(file, String.valueOf(e.getMessage()), runner.card);
        }
    }

    private CheckVerdict judge() {
        for (CheckStage stage : EnumSet.range(CheckStage.EXAMPLES, CheckStage.SCALES)) {
            Optional<Counterexample> found = run(stage);
            if (found.isPresent()) {
                return fail(stage, found.get());
            }
        }
        return neverWrong();
    }

    /** LeetCode promises at most 50 a side, so its form is spared the larger boards but for the doubling squares. */
    private Stream<TestClick> boardsOf(CheckStage stage) {
        boolean games = solution.solution().signature() == Signature.STRATEGY;
        return switch (stage) {
            case COMPILES -> Stream.empty();
            case EXAMPLES -> SmallBoards.examples();
            case SMALL_BOARDS -> SmallBoards.all(games).limit(solution.budget().mostSmallClicks());
            case LARGE_BOARDS ->
                LargeBoards.all(games).filter(test -> solution.rule() == Rule.EXERCISE || test.isSmall());
            case SCALES -> LargeBoards.DOUBLING.stream();
        };
    }

    /** Once the solution has run out of something on a board, it gets only smaller ones, which may still show a fault. */
    private Optional<Counterexample> run(CheckStage stage) {
        solution.startPart();
        List<TestClick> tests = boardsOf(stage)
                .filter(test -> test.size() <= solution.budget().mostCells() && test.isAllowedBy(solution.rule()))
                .toList();
        int right = 0;
        int tooLarge = Integer.MAX_VALUE;
        limits.clear();
        for (TestClick test : tests) {
            if (test.size() >= tooLarge) {
                continue;
            }
            if (!solution.hasTime()) {
                limits.putIfAbsent(
                        CallResult.Kind.TIMED_OUT,
                        "It was right on " + right + " of the " + Text.count(tests.size(), "click") + " of the stage \""
                                + stage + "\", and those took all of its "
                                + solution.budget().forAStage().toSeconds() + " s.");
                break;
            }
            CheckedClick checked = solution.click(test, modeFor(stage, test));
            if (checked.passed()) {
                right++;
                growth.add(stage, checked);
            }
            if (growth.exploded(checked)) {
                return Optional.of(new Counterexample(Fault.EXPLOSIVE.with(""), checked, null));
            }
            if (!checked.passed()) {
                Optional<Counterexample> fault = faultIn(checked);
                if (fault.isPresent()) {
                    return fault;
                }
                tooLarge = test.size();
                limits.put(checked.result().kind(), describe(checked));
            }
        }
        finish(stage);
        return Optional.empty();
    }

    /** An example is tried as a learner would try it. On a small board, deep frames must not count against a solution. */
    private static CallMode modeFor(CheckStage stage, TestClick test) {
        return stage == CheckStage.EXAMPLES
                ? CallMode.FRESH
                : stage == CheckStage.SCALES && !test.isSmall() ? CallMode.USUAL_STACK : CallMode.AS_IT_IS;
    }

    /** Nothing, if the click only shows how far the solution can go. */
    private Optional<Counterexample> faultIn(CheckedClick checked) {
        TestClick test = checked.test();
        CallResult result = checked.result();
        if (strict && result.kind() == CallResult.Kind.OVERFLOWED && !test.isSmall()) {
            return Optional.of(new Counterexample(Fault.STACK_OVERFLOW.with(result.detail()), checked, null));
        }
        boolean isFault = switch (result.kind()) {
            case TIMED_OUT -> growth.shouldHaveEnded(test, solution.budget().forACall());
            case OVERFLOWED, OUT_OF_MEMORY -> test.isSmall();
            case THREW -> test.isSmall() || solution.rule() == Rule.EXERCISE;
            default -> true;
        };
        return isFault ? Optional.of(FaultFinder.explain(checked, solution, growth.passed())) : Optional.empty();
    }

    private void finish(CheckStage stage) {
        boolean slow = limits.containsKey(CallResult.Kind.TIMED_OUT);
        untried |= stage != CheckStage.SCALES && (slow || limits.containsKey(CallResult.Kind.OUT_OF_MEMORY));
        List<CheckStage> unfinished = card.stagesThat(CheckStage.Result.UNFINISHED);
        String why = String.join(" ", limits.values())
                + (slow && growth.isQuadratic() ? " Its time is quadratic in the number of cells." : "");
        if (why.isEmpty() && !unfinished.isEmpty()) {
            why = "The stage \"" + stage + "\" counts only once \"" + unfinished.get(0) + "\" is finished.";
        }
        card = card.with(stage, why.isEmpty() ? CheckStage.Result.PASS : CheckStage.Result.UNFINISHED, why);
    }

    /** Right code often stops short of the last doubling square, and plain recursion overflows, so those still pass. */
    private CheckVerdict neverWrong() {
        int side = growth.largestSide();
        boolean slow = limits.containsKey(CallResult.Kind.TIMED_OUT);
        String summary = "Right on " + Text.count(growth.passed().size(), "click")
                + (passedTheExamples() ? ", the four examples among them." : ".");
        if (untried) {
            summary = "Not known to be right: it ran out of time or heap before all the boards were tried. " + summary;
        }
        if (side > 0) {
            summary += " It finished the open, scattered and winding squares up to " + side + "x" + side
                    + (limits.isEmpty() ? ", the largest tried." : ".");
        }
        return new CheckVerdict.NeverWrong(
                file,
                untried ? CheckVerdict.Kind.UNFINISHED : CheckVerdict.Kind.PASS,
                summary,
                card,
                limits.isEmpty() ? Integer.MAX_VALUE : Math.max(TestClick.SMALL_SIDE, slow ? side : side / 2),
                slow,
                null);
    }

    private boolean passedTheExamples() {
        return card.resultOf(CheckStage.EXAMPLES) == CheckStage.Result.PASS;
    }

    private static String describe(CheckedClick stop) {
        String board = stop.test().rows() + "x" + stop.test().cols() + " board";
        String detail = stop.result().detail();
        return switch (stop.result().kind()) {
            case OVERFLOWED ->
                "It overflows the stack on a " + board + " (it " + detail
                        + "). A queue or a stack of your own has no such limit.";
            case OUT_OF_MEMORY ->
                "On a " + board + " it " + detail + ", with a heap of " + WorkerProcess.HEAP_MB + " MB.";
            case THREW -> "On a " + board + ", which is past LeetCode's limit of 50x50, it " + detail + ".";
            default -> "On a " + board + " it " + detail + ".";
        };
    }

    private CheckVerdict fail(CheckStage stage, Counterexample counterexample) {
        String cause = counterexample.describe(solution.solution());
        if (stage == CheckStage.EXAMPLES) {
            cause = "It does not pass the exercise's four examples.\n" + cause;
        } else if (passedTheExamples()) {
            card = card.with(
                    CheckStage.EXAMPLES,
                    CheckStage.Result.PASS,
                    "It passes the exercise's four examples, but they do not show everything.");
        }
        return new CheckVerdict.Fail(
                file, card.with(stage, CheckStage.Result.FAIL, cause), solution.solution(), counterexample);
    }
}
