package org.sweepbench.playground.predict;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Fields;
import org.sweepbench.playground.trace.Trace;
import org.sweepbench.playground.view.Preset;
import org.sweepbench.playground.view.View;

class ExaminerTest {
    private static final int[][] FORKED = {{0, 1, 0, 1, 0}, {0, 0, 0, 1, 1}, {0, 0, 1, 1, 1}};

    @ParameterizedTest
    @FieldSource("org.sweepbench.playground.predict.Quiz#CLASSICS")
    void thePictureAndTheRuleAreEnoughToAnswerEveryQuestion(String classic) {
        View view = Preset.opening();
        Examiner examiner = new Examiner(new Quiz(classic, 0, 100, List.of()), view.field(), view.click());
        assertThat(examiner.questions()).isGreaterThanOrEqualTo(5);
        for (int question = 0; question < examiner.questions(); question++) {
            assertThat(new Student(view, examiner, question).answer(classic))
                    .as("question %d", question)
                    .isEqualTo(examiner.answer(question));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bfs-deque     | 0 | 0  | Right. (0,0) was the oldest of the 6 cells in the queue: (1,1) added it, as its upper left neighbour.
            bfs-deque     | 0 | 2  | Your cell, (0,2), was added by the same cell, but later in the order of its neighbours.
            bfs-deque     | 1 | 0  | Your cell, (0,0), had been taken already.
            bfs-deque     | 0 | 4  | Your cell, (0,4), was not in the queue, because none of its neighbours had been taken.
            bfs-deque     | 0 | 1  | Your cell, (0,1), is no hidden zero.
            dfs-stack     | 0 | 0  | Wrong. (2,1) was the newest of the 6 cells in the stack: (1,1) added it, as its lower neighbour.
            dfs-recursive | 0 | 2  | Your cell, (0,2), comes later among the neighbours of (1,1).
            dfs-recursive | 1 | 2  | Your cell, (0,2), does not touch (0,0), the deepest call that had a hidden zero left.
            dfs-recursive | 4 | 2  | The first hidden zero around (2,1) was (1,2), its upper right neighbour.
            union-find    | 0 | 6  | Wrong. (0,0) has no zero among its four earlier neighbours, so it starts a new set.
            union-find    | 3 | 5  | so it merges them. Your cell, (1,0), only joins the one set that its earlier neighbours are in.
            union-find    | 4 | 4  | Your cell, (0,4), is in another set, and stays hidden.
            """)
    void aVerdictSaysWhy(String classic, int question, int pressed, String why) {
        assertThat(new Examiner(Quiz.of(classic), FORKED, new Cell(1, 1)).verdict(question, pressed))
                .contains(why);
    }

    /** A stored homework link holds only a board and the answers given. So the questions of a release never change. */
    @ParameterizedTest
    @CsvSource({
        "bfs-deque, 4127, -781340470",
        "dfs-recursive, 4162, 368059633",
        "dfs-stack, 4127, 944899653",
        "union-find, 265, -1121000496"
    })
    void everyReleaseAsksTheSameQuestionsAndExpectsTheSameAnswers(String classic, int count, int hash) {
        List<Object> asked = new ArrayList<>();
        for (int seed = 0; seed < 200; seed++) {
            int[][] field = Fields.random(5 + seed % 9, 4 + seed % 13, seed % 11, seed);
            Examiner examiner = new Examiner(
                    new Quiz(classic, seed % 4 * seed / 3, 100, List.of()), field, new Cell(seed % 5, seed % 4));
            for (int question = 0; question < examiner.questions(); question++) {
                asked.add(List.of(examiner.question(question), examiner.answer(question)));
            }
        }
        assertThat(asked).hasSize(count);
        assertThat(asked.hashCode()).isEqualTo(hash);
    }

    @Test
    void aRecursionsVerdictCountsTheReturnsBeforeTheCall() {
        assertThat(new Examiner(Quiz.of("dfs-recursive"), new int[1][4], new Cell(0, 2)).verdict(2, 3))
                .isEqualTo("Right. No hidden zero was left around (0,0), and 2 calls returned."
                        + " The first hidden zero around (0,2) was (0,3), its right neighbour.");
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 1, 6", "3, 1, 1, 5", "999, 1, 1, 0", "0, 0, 1, 0", "0, 0, 4, 0"})
    void onlyTheStepsThatAreLeftAreAskedAbout(int from, int row, int col, int questions) {
        Examiner examiner = new Examiner(Quiz.of("bfs-deque").startingAt(from), FORKED, new Cell(row, col));
        assertThat(examiner.questions()).isEqualTo(questions);
        assertThat(examiner.shownStep(questions)).isLessThan(examiner.trace().lastStep());
    }

    /** Follows the page's rule, and sees only what its board shows. */
    private static final class Student {
        private final int[] cells;
        private final int cols;
        private final int clicked;
        private final int[] order;
        private final int[] marks;
        private final int[] sets;
        private final int[] turns;

        Student(View view, Examiner examiner, int answered) {
            cells = view.cells().toArray();
            cols = view.field()[0].length;
            clicked = view.click().row() * cols + view.click().col();
            order = examiner.neighbourOrder();
            marks = examiner.trace().marks(examiner.shownStep(answered));
            sets = examiner.trace().sets(examiner.shownStep(answered));
            turns = examiner.turns(answered);
        }

        int answer(String classic) {
            List<Integer> numbered = IntStream.range(0, cells.length)
                    .filter(cell -> turns[cell] > 0)
                    .boxed()
                    .sorted(Comparator.comparingInt(cell -> turns[cell]))
                    .toList();
            int[] waiting = numbered.stream()
                    .flatMapToInt(this::zerosAround)
                    .distinct()
                    .filter(this::waits)
                    .toArray();
            return switch (classic) {
                case "bfs-deque" -> waiting[0];
                case "dfs-stack" -> waiting[waiting.length - 1];
                case "dfs-recursive" ->
                    numbered.stream()
                            .filter(this::waits)
                            .sorted(Comparator.comparingInt(cell -> -turns[cell]))
                            .flatMapToInt(this::zerosAround)
                            .filter(cell -> turns[cell] == 0)
                            .findFirst()
                            .orElseThrow();
                default -> nextChangeOfSets();
            };
        }

        private int nextChangeOfSets() {
            for (int cell = 0; cell < cells.length; cell++) {
                if (cells[cell] == 0 && sets[cell] < 0) {
                    int[] touched =
                            zerosAround(cell).map(near -> sets[near]).distinct().toArray();
                    if (touched.length != 1) {
                        return cell;
                    }
                    sets[cell] = touched[0];
                }
            }
            return clicked;
        }

        private boolean waits(int cell) {
            return (marks[cell] & Trace.WAITING) != 0;
        }

        private IntStream zerosAround(int cell) {
            List<Integer> places = Arrays.stream(order).boxed().toList();
            return IntStream.rangeClosed(1, 8)
                    .map(places::indexOf)
                    .filter(place -> place >= 0 && cell % cols + place % 3 > 0 && cell % cols + place % 3 <= cols)
                    .map(place -> cell + (place / 3 - 1) * cols + place % 3 - 1)
                    .filter(near -> near >= 0 && near < cells.length && cells[near] == 0);
        }
    }
}
