package org.sweepbench.checker.explaining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sweepbench.checker.boards.TestClick;
import org.sweepbench.checker.worker.Budget;
import org.sweepbench.checker.worker.CallMode;
import org.sweepbench.checker.worker.CheckedClick;
import org.sweepbench.checker.worker.SolutionUnderTest;
import org.sweepbench.solutions.load.CallResult;

/** Makes a failure small and names its cause. Whenever the time runs out, what it has so far is a true result. */
public final class FaultFinder {
    private static final int EARLIER_TESTS_TRIED = 200;

    /** A fault is named only after the whole core, which a slow solution would not finish in the time of a stage. */
    private static final int STAGES_FOR_A_DIAGNOSIS = 3;

    private final SolutionUnderTest solution;
    private final List<TestClick> history;
    private Counterexample counterexample;

    private FaultFinder(SolutionUnderTest solution, List<TestClick> history, CheckedClick first) {
        this.solution = solution;
        this.history = history;
        counterexample = Counterexample.of(first);
    }

    /** The history is the test clicks that the solution passed before, in their order. */
    public static Counterexample explain(CheckedClick first, SolutionUnderTest solution, List<TestClick> history) {
        FaultFinder finder = new FaultFinder(solution, history, first);
        try {
            finder.examine(first);
            return finder.counterexample;
        } catch (SolutionUnderTest.OutOfTime e) {
            return finder.counterexample;
        }
    }

    private void examine(CheckedClick first) {
        if (first.result().kind() == CallResult.Kind.FORBIDDEN) {
            return;
        }
        solution.startPart();
        // A fault that a plain click shows too is not prepare's.
        if (first.test().prepared()) {
            CheckedClick plain = solution.click(first.test().plain(), CallMode.AS_IT_IS);
            if (!plain.passed() && !plain.ranOut()) {
                counterexample = Counterexample.of(plain);
                examine(plain);
                return;
            }
        }
        Budget budget = solution.budget();
        CheckedClick alone = solution.click(
                first.test(), CallMode.FRESH, first.result().ranAway() ? budget.forARetry() : budget.forACall());
        if (alone.passed()) {
            explainByState(first);
            return;
        }
        Shrinker.shrink(
                solution,
                alone.result().ranAway() ? first : alone,
                smaller -> counterexample = Counterexample.of(smaller));
        solution.startPart(budget.forAStage().multipliedBy(STAGES_FOR_A_DIAGNOSIS));
        Diagnosis.of(solution, counterexample.checked())
                .ifPresent(cause -> counterexample = new Counterexample(cause, counterexample.checked(), null));
    }

    /** Looks for one earlier test click that makes it fail. If only the whole history does, that is state all the same. */
    private void explainByState(CheckedClick first) {
        counterexample = new Counterexample(dependsOnHistory(false), first, null);
        List<TestClick> suspects = new ArrayList<>(List.of(first.test()));
        suspects.addAll(history.subList(0, Math.min(history.size(), EARLIER_TESTS_TRIED)));
        suspects.addAll(history.subList(Math.max(0, history.size() - EARLIER_TESTS_TRIED), history.size()));
        for (TestClick earlier : suspects) {
            if (!solution.click(earlier, CallMode.FRESH).passed()) {
                return;
            }
            CheckedClick second = solution.click(first.test(), CallMode.AS_IT_IS);
            if (!second.passed()) {
                boolean repeats = IntStream.range(0, 20)
                        .allMatch(again ->
                                solution.click(first.test(), CallMode.FRESH).passed());
                counterexample = new Counterexample(dependsOnHistory(repeats), second, earlier);
                return;
            }
        }
        solution.click(first.test(), CallMode.FRESH);
        boolean repeats = Stream.concat(history.stream(), Stream.of(first.test()))
                .anyMatch(test -> !solution.click(test, CallMode.AS_IT_IS).passed());
        counterexample = new Counterexample(dependsOnHistory(repeats), first, null);
    }

    private static Fault.Finding dependsOnHistory(boolean repeats) {
        return repeats ? Fault.STATE_KEPT.with("") : Fault.DIFFERENCE.with(", though not every time");
    }
}
