package org.sweepbench.checker.explaining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sweepbench.checker.boards.TestClick;
import org.sweepbench.checker.worker.CheckedClick;
import org.sweepbench.solutions.load.Rule;
import org.sweepbench.solutions.load.Signature;
import org.sweepbench.solutions.load.Solution;

/** A failure as a JUnit 5 test, to paste into a test class in the solution's package. */
final class JunitTest {
    private static final int MOST_CELLS_WRITTEN_OUT = 2500;
    // The checker stops an explosion early. At this size it cannot finish at all.
    private static final TestClick EXPLODES = TestClick.board(50, 50, List.of());

    private JunitTest() {}

    static String write(Solution solution, Counterexample counterexample) {
        CheckedClick checked = counterexample.checked();
        TestClick calledBefore = counterexample.calledBefore();
        Fault fault = counterexample.finding().fault();
        Rule rule = checked.rule();
        TestClick test = fault == Fault.EXPLOSIVE ? EXPLODES : checked.test();
        if (test.size() > MOST_CELLS_WRITTEN_OUT && !isUniform(test.before(rule))) {
            return "This board is too large to write out as a test; check --json prints it.\n";
        }
        List<String> body = new ArrayList<>();
        String receiver = solution.receiverExpression();
        if (calledBefore != null) {
            if (receiver.startsWith("new ") && rule == Rule.EXERCISE) {
                body.add("var solution = " + receiver + ";");
                receiver = "solution";
            }
            body.add(declare("earlier", rule, calledBefore.before(rule)));
            body.add(call(solution, receiver, "earlier", calledBefore) + ";");
        }
        body.add(declare("board", rule, rule.play(test.numbers(), test.clicksGiven())));
        body.add(declare("expected", rule, test.after(rule)));
        String call = call(solution, receiver, "board", test);
        String checkOfCount = "assertEquals(" + checked.expectedCount() + "L, ";
        if (test.prepared()) {
            body.add("var strategy = " + receiver + ";");
            body.add("var prepared = strategy.prepare(board);");
            body.add("strategy.prepare(new int[1][1]); // another field must make no difference");
            List<String> clicks = test.clicksMade().stream()
                    .map(click -> "prepared.reveal(" + click.row() + ", " + click.col() + ")")
                    .toList();
            clicks.subList(0, clicks.size() - 1).forEach(click -> body.add(click + ";"));
            body.add(checkOfCount + clicks.get(clicks.size() - 1) + ");");
        } else if (solution.signature() == Signature.CONTENDER) {
            body.addAll(List.of("var arena = " + receiver + ".load(board);", call + ";", "arena.restore();"));
            body.add(checkOfCount + call + ");");
            body.add(
                    "for (int r = 0; r < board.length; r++) for (int c = 0; c < board[r].length; c++) if (arena.isRevealed(r, c)) board[r][c] = -2;");
        } else if (!solution.returnsBoard()) {
            body.add(solution.signature() == Signature.STRATEGY ? checkOfCount + call + ");" : call + ";");
        }
        body.add("assertArrayEquals(expected, " + (solution.returnsBoard() ? call : "board") + ");");
        boolean endless = fault == Fault.NEVER_ENDS || fault == Fault.EXPLOSIVE;
        return "A JUnit 5 test to paste (the method must not be private):\n\n    @Test\n"
                + (endless ? "    @Timeout(value = 5, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)\n" : "")
                + "    void revealsTheOpening() throws Exception {\n"
                + String.join("\n", body).indent(8) + "    }\n";
    }

    private static String call(Solution solution, String receiver, String board, TestClick test) {
        String click = test.click().row() + ", " + test.click().col();
        String start = receiver + "." + solution.methodName() + "(" + board + ", ";
        return switch (solution.signature()) {
            case CLICK -> start + test.rows() + ", " + test.cols() + ", " + click + ")";
            case UPDATE_BOARD -> start + "new int[] {" + click + "})";
            case CLICK_WITHOUT_SIZES, STRATEGY -> start + click + ")";
            case CONTENDER -> "arena.reveal(" + click + ")";
        };
    }

    private static String declare(String name, Rule rule, int[][] board) {
        String type = rule == Rule.EXERCISE ? "int" : "char";
        String start = type + "[][] " + name + " = ";
        IntFunction<String> literal = cell -> rule == Rule.EXERCISE ? rule.show(cell) : "'" + rule.show(cell) + "'";
        if (board.length * board[0].length > 25 && isUniform(board)) {
            return start + "new " + type + "[" + board.length + "][" + board[0].length + "];\n"
                    + "for (%s[] row : %s) java.util.Arrays.fill(row, %s);"
                            .formatted(type, name, literal.apply(board[0][0]));
        }
        List<String> rows = Stream.of(board)
                .map(row -> IntStream.of(row).mapToObj(literal).collect(Collectors.joining(", ", "{", "}")))
                .toList();
        String oneLine = start + "{" + String.join(", ", rows) + "};";
        return oneLine.length() <= 100 ? oneLine : start + "{\n    " + String.join(",\n    ", rows) + ",\n};";
    }

    private static boolean isUniform(int[][] board) {
        return Stream.of(board).flatMapToInt(IntStream::of).allMatch(cell -> cell == board[0][0]);
    }
}
