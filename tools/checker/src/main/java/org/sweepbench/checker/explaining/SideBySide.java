package org.sweepbench.checker.explaining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sweepbench.board.Cell;
import org.sweepbench.checker.boards.TestClick;
import org.sweepbench.checker.worker.CheckedClick;
import org.sweepbench.platform.message.Text;

/** A failure drawn for a terminal: the board, what was expected and what came back, with each wrong cell marked. */
final class SideBySide {
    private static final int MOST_ROWS = 16;
    private static final int MOST_COLS = 9;

    private SideBySide() {}

    static String draw(CheckedClick checked) {
        TestClick test = checked.test();
        Cell focus = checked.differences().findFirst().orElse(test.click());
        int top = Math.max(0, Math.min(focus.row() - MOST_ROWS / 2, test.rows() - MOST_ROWS));
        int left = Math.max(0, Math.min(focus.col() - MOST_COLS / 2, test.cols() - MOST_COLS));
        int bottom = Math.min(top + MOST_ROWS, test.rows());
        int right = Math.min(left + MOST_COLS, test.cols());
        Set<Cell> wrong = checked.differences()
                .filter(cell -> cell.row() >= top && cell.row() < bottom && cell.col() >= left && cell.col() < right)
                .collect(Collectors.toSet());

        List<List<String>> lines = new ArrayList<>();
        lines.add(List.of("", "board", "", "expected", "", checked.returned() ? "actual" : ""));
        for (int row = top; row < bottom; row++) {
            lines.add(List.of(
                    "",
                    row(checked, checked.before()[row], row, left, right, Set.of(test.click()), "(%2s)"),
                    "|",
                    row(checked, checked.expected()[row], row, left, right, wrong, "[%2s]"),
                    checked.returned() ? "|" : "",
                    checked.returned()
                            ? row(checked, checked.result().board()[row], row, left, right, wrong, "[%2s]")
                            : ""));
        }
        boolean cropped = bottom - top < test.rows() || right - left < test.cols();
        return "A " + test.rows() + "x" + test.cols() + " board, clicked at " + test.click()
                + (cropped
                        ? " (showing rows " + top + "-" + (bottom - 1) + ", columns " + left + "-" + (right - 1) + ")"
                        : "")
                + ":\n\n"
                + Text.columns(lines) + "\n" + footnote(checked, wrong) + "\n";
    }

    private static String footnote(CheckedClick checked, Set<Cell> wrong) {
        if (!checked.returned()) {
            return "( ) marks the click. The call "
                    + Text.oneLine(checked.result().detail()) + ".";
        }
        return checked.passed()
                ? "( ) marks the click. The result is right, but took "
                        + checked.result().bytes() / 1_000_000 + " MB for "
                        + Text.count(checked.test().size(), "cell") + "."
                : "( ) marks the click" + (wrong.isEmpty() ? "." : ", and [ ] each cell that differs.");
    }

    private static String row(
            CheckedClick checked, int[] cells, int row, int left, int right, Set<Cell> marked, String mark) {
        return IntStream.range(left, right)
                .mapToObj(col -> String.format(
                        Locale.ROOT,
                        marked.contains(new Cell(row, col)) ? mark : " %2s ",
                        checked.rule().show(cells[col])))
                .collect(Collectors.joining());
    }
}
