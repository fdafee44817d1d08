package org.sweepbench.checker.explaining;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sweepbench.checker.boards.TestClick;
import org.sweepbench.checker.worker.Budget;
import org.sweepbench.checker.worker.CheckedClick;
import org.sweepbench.checker.worker.Setup;
import org.sweepbench.checker.worker.WorkerProcess;

/** Makes a failure small and names its cause. Whenever the time runs out, what it has so far is a true result. */
public final class FaultFinder {
    private static final int EARLIER_TESTS_TRIED = 200;

    private final WorkerProcess worker;
    private final List<TestClick> history;
    private Counterexample counterexample;

    private FaultFinder(WorkerProcess worker, List<TestClick> history, CheckedClick first) {
        this.worker = worker;
        this.history = history;
        counterexample = Counterexample.of(first);
    }

    /** The history is the test clicks that the solution passed before, in their order. */
    public static Counterexample into(
            CheckedClick first, boolean shrink, WorkerProcess worker, List<TestClick> history) {
        FaultFinder finder = new FaultFinder(worker, history, first);
        try {
            finder.explain(first, shrink);
            return finder.counterexample;
        } catch (Budget.Spent e) {
            return finder.counterexample;
        }
    }

    private void explain(CheckedClick first, boolean shrink) {
        CheckedClick alone = worker.click(
                first.test(), Setup.FRESH, first.result().ranAway() ? Duration.ofSeconds(1) : WorkerProcess.LIMIT);
        if (alone.passed()) {
            explainByState(first);
            return;
        }
        if (shrink) {
            Shrinker.shrink(
                    worker,
                    alone.result().ranAway() ? first : alone,
                    smaller -> counterexample = Counterexample.of(smaller));
        }
        Diagnosis.of(worker, counterexample.checked())
                .ifPresent(cause -> counterexample = new Counterexample(cause, counterexample.checked(), null));
    }

    /** Looks for one earlier test click that makes it fail. If only the whole history does, that is state all the same. */
    private void explainByState(CheckedClick first) {
        counterexample = new Counterexample(dependsOnHistory(false), first, null);
        List<TestClick> suspects = new ArrayList<>(List.of(first.test()));
        suspects.addAll(history.subList(0, Math.min(history.size(), EARLIER_TESTS_TRIED)));
        suspects.addAll(history.subList(Math.max(0, history.size() - EARLIER_TESTS_TRIED), history.size()));
        for (TestClick earlier : suspects) {
            if (!worker.click(earlier, Setup.FRESH).passed()) {
                return;
            }
            CheckedClick second = worker.click(first.test(), Setup.AS_IT_IS);
            if (!second.passed()) {
                boolean repeats = IntStream.range(0, 20)
                        .allMatch(
                                again -> worker.click(first.test(), Setup.FRESH).passed());
                counterexample = new Counterexample(dependsOnHistory(repeats), second, earlier);
                return;
            }
        }
        worker.click(first.test(), Setup.FRESH);
        boolean repeats = Stream.concat(history.stream(), Stream.of(first.test()))
                .anyMatch(test -> !worker.click(test, Setup.AS_IT_IS).passed());
        counterexample = new Counterexample(dependsOnHistory(repeats), first, null);
    }

    private static Fault.Finding dependsOnHistory(boolean repeats) {
        return repeats ? Fault.STATE_KEPT.with("") : Fault.DIFFERENCE.with(", though not every time");
    }
}
