package org.sweepbench.checker;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes a failure small and names its cause. Whenever the time runs out, what it has so far is a true result. */
final class Inquiry {
    private static final int EARLIER_PUZZLES_TRIED = 200;

    private final Examiner examiner;
    private final List<Puzzle> history;
    private Failure failure;

    private Inquiry(Examiner examiner, List<Puzzle> history, Trial first) {
        this.examiner = examiner;
        this.history = history;
        failure = Failure.of(first);
    }

    /** The history is the puzzles that the solution passed before, in their order. */
    static Failure into(Trial first, boolean shrink, Examiner examiner, List<Puzzle> history) {
        Inquiry inquiry = new Inquiry(examiner, history, first);
        try {
            inquiry.explain(first, shrink);
            return inquiry.failure;
        } catch (Budget.Spent e) {
            return inquiry.failure;
        }
    }

    private void explain(Trial first, boolean shrink) {
        Trial alone = examiner.ask(
                first.puzzle(), Worker.FRESH, first.outcome().ranAway() ? Duration.ofSeconds(1) : Examiner.LIMIT);
        if (alone.passed()) {
            explainByState(first);
            return;
        }
        if (shrink) {
            Shrinker.shrink(
                    examiner, alone.outcome().ranAway() ? first : alone, smaller -> failure = Failure.of(smaller));
        }
        Diagnosis.of(examiner, failure.trial()).ifPresent(cause -> failure = new Failure(cause, failure.trial(), null));
    }

    /** Looks for one earlier puzzle that makes it fail. If only the whole history does, that is state all the same. */
    private void explainByState(Trial first) {
        failure = new Failure(dependsOnHistory(false), first, null);
        List<Puzzle> suspects = new ArrayList<>(List.of(first.puzzle()));
        suspects.addAll(history.subList(0, Math.min(history.size(), EARLIER_PUZZLES_TRIED)));
        suspects.addAll(history.subList(Math.max(0, history.size() - EARLIER_PUZZLES_TRIED), history.size()));
        for (Puzzle earlier : suspects) {
            if (!examiner.askFresh(earlier).passed()) {
                return;
            }
            Trial second = examiner.ask(first.puzzle());
            if (!second.passed()) {
                boolean repeats = IntStream.range(0, 20)
                        .allMatch(again -> examiner.askFresh(first.puzzle()).passed());
                failure = new Failure(dependsOnHistory(repeats), second, earlier);
                return;
            }
        }
        examiner.askFresh(first.puzzle());
        boolean repeats = Stream.concat(history.stream(), Stream.of(first.puzzle()))
                .anyMatch(puzzle -> !examiner.ask(puzzle).passed());
        failure = new Failure(dependsOnHistory(repeats), first, null);
    }

    private static Fault.Finding dependsOnHistory(boolean repeats) {
        return repeats ? Fault.STATE_KEPT.with("") : Fault.DIFFERENCE.with(", though not every time");
    }
}
