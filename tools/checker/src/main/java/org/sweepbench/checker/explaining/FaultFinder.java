package org.sweepbench.checker.explaining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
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

    private FaultFinder() {}

    /** The history is the test clicks that the solution passed before, in their order. */
    public static Counterexample explain(CheckedClick first, SolutionUnderTest solution, List<TestClick> history) {
        if (first.result().kind() == CallResult.Kind.FORBIDDEN) {
            return Counterexample.of(first);
        }
        solution.startPart();
        // A fault that a plain click shows too is not prepare's.
        if (first.test().prepared()) {
            CheckedClick plain = solution.click(first.test().plain(), CallMode.AS_IT_IS);
            if (!plain.passed() && !plain.result().ranAway() && plain.result().kind() != CallResult.Kind.OVERFLOWED) {
                return explain(plain, solution, history);
            }
        }
        Budget budget = solution.budget();
        CheckedClick alone = solution.click(
                first.test(), CallMode.FRESH, first.result().ranAway() ? budget.forARetry() : budget.forACall());
        if (alone.passed()) {
            return explainByState(first, solution, history);
        }
        CheckedClick smallest = new Shrinker(solution).shrink(alone.result().ranAway() ? first : alone);
        CheckedClick shown = smallest.test().equals(first.test()) ? first : smallest;
        solution.startPart(budget.forAStage().multipliedBy(STAGES_FOR_A_DIAGNOSIS));
        return new Counterexample(Diagnosis.of(solution, shown).orElse(Diagnosis.atFirstSight(shown)), shown, null);
    }

    /** Looks for one earlier test click that makes it fail. If only the whole history does, that is state all the same. */
    private static Counterexample explainByState(
            CheckedClick first, SolutionUnderTest solution, List<TestClick> history) {
        Predicate<TestClick> passesAlone = test ->
                solution.hasTime() && solution.click(test, CallMode.FRESH).passed();
        List<TestClick> suspects = new ArrayList<>(List.of(first.test()));
        suspects.addAll(history.subList(0, Math.min(history.size(), EARLIER_TESTS_TRIED)));
        suspects.addAll(history.subList(Math.max(0, history.size() - EARLIER_TESTS_TRIED), history.size()));
        for (TestClick earlier : suspects) {
            if (!passesAlone.test(earlier)) {
                return new Counterexample(dependsOnHistory(false), first, null);
            }
            CheckedClick second = solution.click(first.test(), CallMode.AS_IT_IS);
            if (!second.passed()) {
                boolean repeats = Stream.generate(first::test).limit(20).allMatch(passesAlone);
                return new Counterexample(dependsOnHistory(repeats), second, earlier);
            }
        }
        solution.click(first.test(), CallMode.FRESH);
        boolean repeats = Stream.concat(history.stream(), Stream.of(first.test()))
                .takeWhile(test -> solution.hasTime())
                .anyMatch(test -> !solution.click(test, CallMode.AS_IT_IS).passed());
        return new Counterexample(dependsOnHistory(repeats), first, null);
    }

    private static Fault.Finding dependsOnHistory(boolean repeats) {
        return repeats ? Fault.STATE_KEPT.with("") : Fault.DIFFERENCE.with(", though not every time");
    }
}
