package org.sweepbench.playground.view;

import static org.sweepbench.platform.message.BadInputException.require;

import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Fields;
import org.sweepbench.internal.grid.Grid;
import org.sweepbench.playground.predict.Quiz;

/**
 * A {@link View} as a URL's fragment, in characters that need no escaping. Every release must open every version.
 *
 * <pre>
 *   v1 . rows . cols . board . row . col . strategy_strategy . step . speed . check
 *   v2 . rows . cols . board . row . col . lane_lane . step . speed . quiz . check
 * </pre>
 *
 * The board is {@code m} and its mines, a bit to a cell in URL-safe Base64; or, where the numbers do not follow from the
 * mines, {@code c} and a character to a cell. The check is {@link String#hashCode} of all before it, in hexadecimal.
 * The quiz is {@code watch} if there is none, or else {@code strategy_from_questions}, with {@code _cell} for each answer.
 */
public final class Link {
    private static final int VERSION = 2;
    private static final int PARTS_OF_VERSION_1 = 10;
    private static final String NO_QUIZ = "watch";
    private static final String DAMAGED = "this link is damaged; was it cut short or changed on its way here?";
    private static final Pattern VERSION_PART = Pattern.compile("v\\d{1,4}");
    private static final Pattern START = Pattern.compile("v\\d{1,4}\\.(\\d{1,9}\\.\\d{1,9}\\.[a-z]|[\\d.]{0,20}$)");
    private static final Pattern ADDRESS = Pattern.compile("<?(file|https?)://");
    private static final Pattern NOT_BASE64 = Pattern.compile("[^-\\w]");
    private static final String CELLS = "rm012345678"; // -2, -1, and 0 to 8

    private Link() {}

    public static String write(View view) {
        String board = view.field().length + "." + view.field()[0].length + "." + writeBoard(view.field());
        String click = view.click().row() + "." + view.click().col();
        String race = String.join("_", view.lanes()) + "." + view.step() + "." + view.speed();
        String body = String.join(".", "v" + VERSION, board, click, race, writeQuiz(view.quiz()));
        return body + "." + check(body);
    }

    /** Text that is the same for two views exactly when their boards and clicks are. */
    public static String ofClick(View view) {
        return view.field().length + "." + view.field()[0].length + "." + writeBoard(view.field()) + "." + view.click();
    }

    /** Whether some pasted text is meant as a link, and not as a board. */
    public static boolean isIn(String text) {
        return START.matcher(fragmentOf(text)).lookingAt() || isBareAddress(text);
    }

    /** Whether a link says which of a page's solutions to show, as version 1 does not. */
    public static boolean choosesSolutions(String link) {
        return !fragmentOf(link).startsWith("v1.");
    }

    private static boolean isBareAddress(String text) {
        String address = text.strip();
        return ADDRESS.matcher(address).lookingAt() && address.indexOf('\n') < 0;
    }

    /** Reads a fragment or a whole URL. */
    public static View read(String link) {
        String fragment = fragmentOf(link);
        require(
                !isBareAddress(link) || VERSION_PART.matcher(fragment).lookingAt(),
                "this address holds no board; a link from “Copy link” has one after a #");
        String[] parts = fragment.split("\\.", -1);
        int version = VERSION_PART.matcher(parts[0]).matches() ? Integer.parseInt(parts[0].substring(1)) : 1;
        require(version <= VERSION, "this link was made by a newer Sweepbench");
        require(parts.length == PARTS_OF_VERSION_1 + (version == 2 ? 1 : 0), DAMAGED);
        require(parts[parts.length - 1].equals(check(fragment.substring(0, fragment.lastIndexOf('.')))), DAMAGED);
        int rows = number(parts[1]);
        int cols = number(parts[2]);
        View.checkSize(rows, cols);
        Cell click = new Cell(number(parts[4]), number(parts[5]));
        require(click.row() < rows && click.col() < cols, DAMAGED);
        List<String> lanes = List.of(parts[6].split("_", -1));
        Quiz quiz = version == 2 ? readQuiz(parts[9], rows * cols) : null;
        return new View(readBoard(parts[3], rows, cols), click, lanes, number(parts[7]), number(parts[8]), quiz);
    }

    public static String writeQuiz(@Nullable Quiz quiz) {
        return quiz == null
                ? NO_QUIZ
                : quiz.strategy() + "_" + quiz.from() + "_" + quiz.questions()
                        + quiz.answers().stream().map(cell -> "_" + cell).collect(Collectors.joining());
    }

    public static @Nullable Quiz readQuiz(String text, int cells) {
        if (text.equals(NO_QUIZ)) {
            return null;
        }
        String[] parts = text.split("_", -1);
        List<Integer> answers = Arrays.stream(parts).skip(3).map(Link::number).toList();
        require(parts.length >= 3 && answers.stream().allMatch(cell -> cell < cells), DAMAGED);
        return new Quiz(parts[0], number(parts[1]), number(parts[2]), answers);
    }

    /** Mail wraps a long link, and a sentence puts its punctuation after one. */
    private static String fragmentOf(String link) {
        String fragment = link.substring(link.lastIndexOf('#') + 1).replaceAll("\\s", "");
        int end = fragment.length();
        while (end > 0 && ".,;!)>\"".indexOf(fragment.charAt(end - 1)) >= 0) {
            end--;
        }
        return fragment.substring(0, end);
    }

    private static String writeBoard(int[][] field) {
        int cols = field[0].length;
        byte[] mines = new byte[(field.length * cols + 7) / 8];
        StringBuilder cells = new StringBuilder();
        for (int cell = 0; cell < field.length * cols; cell++) {
            int value = field[cell / cols][cell % cols];
            mines[cell / 8] |= (byte) (value == Grid.MINE ? 1 << (cell % 8) : 0);
            cells.append(CELLS.charAt(value - Grid.REVEALED));
        }
        return Arrays.deepEquals(field, Fields.numberFromMines(Fields.copy(field)))
                ? "m" + Base64.getUrlEncoder().withoutPadding().encodeToString(mines)
                : "c" + cells;
    }

    private static int[][] readBoard(String text, int rows, int cols) {
        int cells = rows * cols;
        int[][] field = new int[rows][cols];
        if (text.startsWith("m")
                && !NOT_BASE64.matcher(text).find()
                && text.length() == 1 + ((cells + 7) / 8 * 4 + 2) / 3) {
            byte[] mines = Base64.getUrlDecoder().decode(text.substring(1));
            for (int cell = 0; cell < cells; cell++) {
                field[cell / cols][cell % cols] = (mines[cell / 8] >> (cell % 8) & 1) == 0 ? 0 : Grid.MINE;
            }
            return Fields.numberFromMines(field);
        }
        require(text.startsWith("c") && text.length() == 1 + cells, DAMAGED);
        for (int cell = 0; cell < cells; cell++) {
            int index = CELLS.indexOf(text.charAt(1 + cell));
            require(index >= 0, DAMAGED);
            field[cell / cols][cell % cols] = index + Grid.REVEALED;
        }
        return field;
    }

    private static int number(String text) {
        require(text.matches("\\d{1,9}"), DAMAGED);
        return Integer.parseInt(text);
    }

    private static String check(String body) {
        return Integer.toHexString(body.hashCode());
    }
}
