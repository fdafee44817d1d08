package org.sweepbench.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.sweepbench.playground.predict.Examiner;
import org.sweepbench.playground.predict.Quiz;
import org.sweepbench.playground.view.Link;
import org.sweepbench.playground.view.Preset;
import org.sweepbench.playground.view.View;

/** "Predict the next step", as a student and a teacher use it. */
class PredictingTest extends OnThePlayground {
    private static final View OPEN = View.of(new int[5][5], List.of("bfs-deque"));

    @ParameterizedTest
    @FieldSource("org.sweepbench.playground.predict.Quiz#CLASSICS")
    void eachAnswerIsMarkedAsOnTheJvm(String classic) {
        open("");
        page.click("#predict");
        page.selectOption("#classic", classic);
        Examiner examiner = new Examiner(
                Quiz.of(classic), Preset.opening().field(), Preset.opening().click());
        for (int question = 0; question < examiner.questions(); question++) {
            assertThat(page.textContent("#question")).endsWith(examiner.question(question));
            int pressed = examiner.answer(question == 3 ? 4 : question);
            page.click("#cell-" + pressed);
            assertThat(page.textContent("#verdict")).isEqualTo(examiner.verdict(question, pressed));
            if (question == 3) {
                screenshot("predict-" + classic);
            }
        }
        String score = (examiner.questions() - 1) + " of " + examiner.questions();
        assertThat(page.textContent("#question")).isEqualTo("Finished, with " + score + " right.");
        page.click("#cell-0");
        assertThat(page.textContent("#score")).isEqualTo("Score: " + score);
    }

    @Test
    void nothingTellsOneWaitingCellFromAnother() {
        open(Link.write(OPEN));
        page.click("#predict");
        assertThat(page.locator(".lane").count()).isZero();
        assertThat(page.isVisible("#forward")).isFalse();
        List<?> looks = (List<?>) page.locator("#grid .waiting")
                .evaluateAll("all => all.map(cell => cell.outerHTML.replace(/\\d+/g, ''))");
        assertThat(looks).hasSize(8).allMatch(looks.get(0)::equals);
        assertThat(page.locator("#neighbours i").allTextContents())
                .containsExactly("1", "2", "3", "4", "●", "5", "6", "7", "8");
    }

    @Test
    void theKeyboardAloneAnswers() {
        open(Link.write(OPEN));
        page.press("#predict", "Enter");
        for (String key : List.of("ArrowUp", "ArrowLeft", "Enter", "ArrowRight", " ", "End", "ArrowRight", "Enter")) {
            page.keyboard().press(key);
        }
        assertThat(inTheAddress().quiz().answers()).containsExactly(6, 7, 9);
        assertThat(page.textContent("#score")).isEqualTo("Score: 2 of 3");
    }

    @ParameterizedTest
    @CsvSource({"360, 740", "740, 360"})
    void aFingerAnswersOnAPhoneEvenOnTheLargestBoard(int width, int height) {
        page.setViewportSize(width, height);
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
        open(Link.write(View.of(new int[128][128], List.of("bfs-deque")).asking(Quiz.of("dfs-stack"))));
        String answer = "#cell-" + (65 * 128 + 65);
        assertInSight(answer);
        assertThat(page.locator(answer).boundingBox().width).isGreaterThanOrEqualTo(28);
        page.tap(answer);
        assertThat(page.textContent("#verdict")).startsWith("Right.");
        screenshot("predict-" + width);
        assertInSight("#question");
        assertInSight("#verdict");
        assertNoSidewaysScrolling();
    }

    @Test
    void homeworkOpensUnansweredAndComesBackMarked() {
        open(Link.write(OPEN));
        page.click("#predict");
        page.fill("#question-count", "2");
        page.fill("#from-step", "3");
        page.press("#from-step", "Tab");
        page.dblclick("#cell-7");
        assertThat(page.textContent("#score")).isEqualTo("Score: 1 of 1");
        page.click("#homework");
        open(page.inputValue("#link").split("#", -1)[1]);
        assertThat(inTheAddress().quiz().answers()).isEmpty();
        page.click("#again");
        press("Discard");
        assertThat(page.textContent("#question")).startsWith("1 of 2.");

        page.click("#cell-7");
        page.reload();
        page.click("#cell-0");
        page.click("#hand-in");
        screenshot("predict-result");
        String handedIn = page.inputValue("#link");
        open("");
        page.click("#edit");
        paste(handedIn);
        assertThat(page.textContent("#question")).isEqualTo("Finished, with 1 of 2 right.");
        assertThat(page.locator("#marked li").allTextContents())
                .map(verdict -> verdict.substring(0, 3))
                .containsExactly("Rig", "Wro");
    }

    @Test
    void answersOutlastALookAtTheRaceAndAnotherBoard() {
        open(Link.write(OPEN.asking(Quiz.of("bfs-deque"))));
        page.click("#cell-6");
        page.click("#watch");
        assertThat(racing()).containsExactly("bfs-deque");
        page.click("#predict");
        choose("Example 1: a click on a mine");
        assertThat(page.textContent("#question")).startsWith("There is nothing to predict");
        page.click("#undo");
        assertThat(page.textContent("#score")).isEqualTo("Score: 1 of 1");
        page.fill("#question-count", "0");
        page.press("#question-count", "Tab");
        assertThat(page.textContent("#message")).contains("1 to 100 questions");
        assertThat(page.textContent("#score")).isEqualTo("Score: 1 of 1");
    }
}
