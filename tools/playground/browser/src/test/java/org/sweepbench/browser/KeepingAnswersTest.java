package org.sweepbench.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepbench.playground.predict.Quiz;
import org.sweepbench.playground.view.Link;
import org.sweepbench.playground.view.View;

/** A student who is half-way through the homework loses no answer, and keeps the teacher's questions. */
class KeepingAnswersTest extends OnThePlayground {
    @BeforeEach
    void answerTwoOfFour() {
        open(homeworkWith());
        page.click("#cell-7");
        page.click("#cell-0");
    }

    @Test
    void theLinkOpensOnTheAnswersAndStartingAgainAsksFirst() {
        page.evaluate("sessionStorage.clear()"); // as in a new tab
        open(homeworkWith());
        assertHalfWay();
        screenshot("kept-answers");
        page.click("#again");
        page.keyboard().press("Enter");
        assertHalfWay();
        page.click("#again");
        press("Discard");
        open(homeworkWith());
        assertThat(page.textContent("#score")).isEqualTo("Score: 0 of 0");
    }

    @Test
    void everyDetourLeadsBackToThem() {
        page.selectOption("#classic", "dfs-stack");
        page.selectOption("#classic", "bfs-deque");
        assertHalfWay();

        page.click("#edit");
        page.fill("#row", "0");
        page.click("#toggle-mine");
        page.click("#toggle-mine");
        press("Close");
        assertHalfWay();

        page.click("#edit");
        press("Click there");
        assertHalfWay();

        page.click("#edit");
        page.fill("#row", "0");
        press("Click there");
        press("Go back to them");
        assertHalfWay();

        page.click("#watch");
        page.reload();
        page.click("#predict");
        assertHalfWay();

        page.click("#cell-1");
        page.goBack();
        page.click("#predict");
        assertThat(inTheAddress().quiz().answers()).containsExactly(7, 0, 1);
    }

    @Test
    void anotherStudentsLinkShowsItsOwnScoreAndReplacesNothing() {
        open(homeworkWith(0, 0, 0));
        assertThat(page.textContent("#score")).isEqualTo("Score: 0 of 3");
        page.click("#cell-1");
        assertThat(page.textContent("#message")).contains("discards 2 answers");
        press("Keep");
        assertHalfWay();
    }

    @ParameterizedTest
    @CsvSource({"360, 640", "740, 360"})
    void theButtonToHandInIsInSightAtTheEnd(int width, int height) {
        page.setViewportSize(width, height);
        open(homeworkWith());
        screenshot("kept-answers-" + width);
        page.tap("#cell-23");
        page.tap("#cell-24");
        screenshot("hand-in-" + width);
        assertInSight("#hand-in");
        page.tap("#hand-in");
        assertInSight("#link");
    }

    private static String homeworkWith(Integer... answers) {
        return Link.write(
                View.of(new int[5][5], List.of("scanline")).asking(new Quiz("bfs-deque", 3, 4, List.of(answers))));
    }

    private void assertHalfWay() {
        assertThat(page.textContent("#score")).isEqualTo("Score: 1 of 2");
        assertThat(page.textContent("#question")).startsWith("3 of 4.");
        assertThat(page.inputValue("#from-step")).isEqualTo("3");
    }
}
