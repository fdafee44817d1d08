package org.sweepbench.checker;

import java.util.List;
import java.util.Optional;
import org.sweepbench.platform.message.Text;

/** Tells whether a solution gives up after a fixed amount of work, by whether it reveals as much of two larger boards. */
final class EarlyStop {
    private static final int MOST_CELLS = 6_000_000;

    private EarlyStop() {}

    static Optional<Fault.Finding> of(Examiner examiner, Trial shown) {
        long revealed = revealedIfShort(shown);
        if (revealed == 0 || 3 * revealed > MOST_CELLS) {
            return Optional.empty();
        }
        long onSmaller = revealedIfShort(examiner.askFresh(openSquare(1.5 * revealed)));
        long onLarger = onSmaller == 0 ? 0 : revealedIfShort(examiner.askFresh(openSquare(3.0 * revealed)));
        // A limit on steps, and not on cells, reveals a little more or less of each board.
        return onLarger > 0 && Math.abs(onLarger - onSmaller) <= onLarger / 10
                ? Optional.of(Fault.STOPS_EARLY.with(
                        (onLarger == onSmaller && onLarger == revealed ? "" : "about ") + Text.count(onLarger, "cell")))
                : Optional.empty();
    }

    private static Puzzle openSquare(double cells) {
        int side = (int) Math.sqrt(cells) + 3;
        return Puzzles.board(side, side, List.of());
    }

    /** How many cells it revealed, if its only fault is to have left some. Otherwise 0. */
    private static long revealedIfShort(Trial trial) {
        return trial.returned()
                        && !trial.hasRightBoard()
                        && trial.differences().allMatch(cell -> trial.actual(cell) == trial.before(cell))
                ? Trial.cellsThatDiffer(trial.before(), trial.outcome().board())
                : 0;
    }
}
