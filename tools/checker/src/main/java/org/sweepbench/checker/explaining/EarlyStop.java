package org.sweepbench.checker.explaining;

import java.util.List;
import java.util.Optional;
import org.sweepbench.checker.boards.TestClick;
import org.sweepbench.checker.worker.CallMode;
import org.sweepbench.checker.worker.CheckedClick;
import org.sweepbench.checker.worker.SolutionUnderTest;
import org.sweepbench.platform.message.Text;
import org.sweepbench.solutions.load.Rule;

/** Tells whether a solution gives up after a fixed amount of work, by whether it reveals as much of two larger boards. */
final class EarlyStop {
    private static final int MOST_CELLS = 6_000_000;

    private EarlyStop() {}

    static Optional<Fault.Finding> of(SolutionUnderTest solution, CheckedClick shown) {
        long revealed = revealedIfShort(shown);
        if (revealed == 0 || 3 * revealed > MOST_CELLS) {
            return Optional.empty();
        }
        solution.startPart();
        long onSmaller = revealedIfShort(solution.click(openSquare(1.5 * revealed), CallMode.FRESH));
        long onLarger =
                onSmaller == 0 ? 0 : revealedIfShort(solution.click(openSquare(3.0 * revealed), CallMode.FRESH));
        // A limit on steps, and not on cells, reveals a little more or less of each board.
        return onLarger > 0 && Math.abs(onLarger - onSmaller) <= onLarger / 10
                ? Optional.of(Fault.STOPS_EARLY.with(
                        (onLarger == onSmaller && onLarger == revealed ? "" : "about ") + Text.count(onLarger, "cell")))
                : Optional.empty();
    }

    private static TestClick openSquare(double cells) {
        int side = (int) Math.sqrt(cells) + 3;
        return TestClick.board(side, side, List.of());
    }

    /** How many cells it revealed, if its only fault is to have left some. Otherwise 0. */
    private static long revealedIfShort(CheckedClick checked) {
        return checked.returned()
                        && !checked.hasRightBoard()
                        && checked.differences().allMatch(cell -> checked.actual(cell) == checked.before(cell))
                ? Rule.cellsThatDiffer(checked.before(), checked.result().board())
                : 0;
    }
}
