package org.sweepbench.checker;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sweepbench.board.Cell;
import org.sweepbench.platform.message.Text;

/** A failure drawn for a terminal: the board, what was expected and what came back, with each wrong cell marked. */
final class SideBySide {
    private static final int MOST_ROWS = 16;
    private static final int MOST_COLS = 9;

    private SideBySide() {}

    static String draw(Trial trial) {
        Puzzle puzzle = trial.puzzle();
        Cell focus = trial.differences().findFirst().orElse(puzzle.click());
        int top = Math.max(0, Math.min(focus.row() - MOST_ROWS / 2, puzzle.rows() - MOST_ROWS));
        int left = Math.max(0, Math.min(focus.col() - MOST_COLS / 2, puzzle.cols() - MOST_COLS));
        int bottom = Math.min(top + MOST_ROWS, puzzle.rows());
        int right = Math.min(left + MOST_COLS, puzzle.cols());
        Set<Cell> wrong = trial.differences()
                .filter(cell -> cell.row() >= top && cell.row() < bottom && cell.col() >= left && cell.col() < right)
                .collect(Collectors.toSet());

        List<List<String>> lines = new ArrayList<>();
        lines.add(List.of("", "board", "", "expected", "", trial.returned() ? "actual" : ""));
        for (int row = top; row < bottom; row++) {
            lines.add(List.of(
                    "",
                    row(trial, trial.before()[row], row, left, right, Set.of(puzzle.click()), "(%2s)"),
                    "|",
                    row(trial, trial.expected()[row], row, left, right, wrong, "[%2s]"),
                    trial.returned() ? "|" : "",
                    trial.returned()
                            ? row(trial, trial.outcome().board()[row], row, left, right, wrong, "[%2s]")
                            : ""));
        }
        boolean cropped = bottom - top < puzzle.rows() || right - left < puzzle.cols();
        return "A " + puzzle.rows() + "x" + puzzle.cols() + " board, clicked at " + puzzle.click()
                + (cropped
                        ? " (showing rows " + top + "-" + (bottom - 1) + ", columns " + left + "-" + (right - 1) + ")"
                        : "")
                + ":\n\n"
                + Text.columns(lines) + "\n" + footnote(trial, wrong) + "\n";
    }

    private static String footnote(Trial trial, Set<Cell> wrong) {
        if (!trial.returned()) {
            return "( ) marks the click. The call "
                    + Text.oneLine(trial.outcome().detail()) + ".";
        }
        return trial.passed()
                ? "( ) marks the click. The result is right, but took "
                        + trial.outcome().bytes() / 1_000_000 + " MB for "
                        + Text.count(trial.puzzle().size(), "cell") + "."
                : "( ) marks the click" + (wrong.isEmpty() ? "." : ", and [ ] each cell that differs.");
    }

    private static String row(Trial trial, int[] cells, int row, int left, int right, Set<Cell> marked, String mark) {
        return IntStream.range(left, right)
                .mapToObj(col -> String.format(
                        Locale.ROOT,
                        marked.contains(new Cell(row, col)) ? mark : " %2s ",
                        trial.rule().show(cells[col])))
                .collect(Collectors.joining());
    }
}
