package org.sweepbench.checker;

import java.time.Duration;
import java.util.List;
import org.sweepbench.platform.message.BadInputException;

/** Puts puzzles to one solution. One that cannot be called is a {@link BadInputException}. */
record Examiner(Runner runner, Rule rule, Budget budget) {
    static final Duration LIMIT = Duration.ofSeconds(3);

    /** With whatever the solution has kept from earlier calls. */
    Trial ask(Puzzle puzzle) {
        return ask(puzzle, 0, LIMIT);
    }

    /** With the solution loaded anew, so that the puzzle alone decides the result. */
    Trial askFresh(Puzzle puzzle) {
        return ask(puzzle, Worker.FRESH, LIMIT);
    }

    Trial ask(Puzzle puzzle, int flags, Duration limit) {
        int[][] numbers = puzzle.numbers();
        int[][] before = rule.play(numbers, puzzle.earlier());
        Outcome outcome = runner.run(
                puzzle.prepared()
                        ? new Question(
                                flags | Worker.PREPARED,
                                limit,
                                rule.play(numbers, puzzle.clicksBeforePreparing()),
                                puzzle.clicksAfterPreparing())
                        : new Question(flags, limit, before, List.of(puzzle.click())));
        if (outcome.kind() == Outcome.Kind.UNCALLABLE) {
            throw new BadInputException("cannot be called, because setting up its class " + outcome.detail()
                    + "; its constructor and its static fields must work without any input");
        }
        return new Trial(rule, puzzle, numbers, before, rule.after(puzzle), outcome);
    }
}
