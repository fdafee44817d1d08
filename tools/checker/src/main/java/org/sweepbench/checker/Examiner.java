package org.sweepbench.checker;

import java.time.Duration;

/** Puts puzzles to one solution. */
record Examiner(Runner runner, Rule rule) {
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
        int[][] before = rule.before(puzzle);
        return new Trial(rule, puzzle, before, rule.after(puzzle), runner.run(before, puzzle.click(), flags, limit));
    }
}
