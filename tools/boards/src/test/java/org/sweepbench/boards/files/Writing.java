package org.sweepbench.boards.files;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The ways that people and programs write a board down, and what they put around it. */
enum Writing {
    JSON(field -> Arrays.deepToString(field)),
    OBJECT(field -> "{\"field\": " + Arrays.deepToString(field) + "}"),
    JAVA(field -> "int[][] field = {\n" + rows(field, "  {", ", ", "},", Integer::toString) + "\n};"),
    NUMPY_SCALARS(field -> "[" + rows(field, "[", ", ", "],", cell -> "np.int64(" + cell + ")") + "]"),
    NUMPY_ROWS(field -> "[" + rows(field, "array([", ", ", "], dtype=int8),", Integer::toString) + "]"),
    FLAT_LISTS(field -> rows(field, "[", ", ", "]", Integer::toString)),
    COMMAS(field -> rows(field, "", ",", "", Integer::toString)),
    SEMICOLONS(field -> rows(field, "", ";", "", Integer::toString)),
    TABS(field -> rows(field, "", "\t", "", Integer::toString)),
    MARKDOWN(field -> "|" + "col|".repeat(field[0].length) + "\n|" + ":-:|".repeat(field[0].length) + "\n"
            + rows(field, "| ", " | ", " |", Integer::toString)),
    SPACES(field -> rows(field, "", " ", "", Integer::toString)),
    DOTS(field -> rows(field, "", "", "", cell -> cell < 0 ? "*" : ".")),
    SIZED_DOTS(field ->
            field.length + " " + field[0].length + "\n" + rows(field, "", "", "", cell -> cell < 0 ? "*" : ".")),
    DIGITS(field -> rows(field, "", "", "", cell -> cell < 0 ? "*" : Integer.toString(cell))),
    LETTERS(field -> rows(field, "", "", "", cell -> cell < 0 ? "M" : "E")),
    LOST_GAME(field -> rows(field, "", "", "", cell -> cell < 0 ? "X" : cell == 0 ? "E" : Integer.toString(cell))),
    SPACED_LETTERS(field -> rows(field, "", " ", "", cell -> cell < 0 ? "M" : "E")),
    QUOTED_LETTERS(field -> "[" + rows(field, "[", ",", "],", cell -> cell < 0 ? "\"M\"" : "\"E\"") + "]"),
    RAWVF(field -> "Width: " + field[0].length + "\nHeight: " + field.length + "\nMines: "
            + Stream.of(field)
                    .flatMapToInt(IntStream::of)
                    .filter(cell -> cell < 0)
                    .count() + "\nBoard:\n" + rows(field, "", "", "", cell -> cell < 0 ? "*" : "0"));

    private static final List<String> TITLES = List.of(
            "",
            "",
            "My board",
            "Board",
            "Round 12",
            "# Level 3: the corner",
            "Case #1:",
            "Zoë's game, no. 2",
            "**Expert** (lost)",
            "Example [1]",
            "Input:",
            "a 3x4 \"field\"");
    private static final List<String> FENCES = List.of("", "", "```", "```json", "```text", "~~~", "````java");

    @SuppressWarnings("ImmutableEnumChecker")
    final Function<int[][], String> writer;

    Writing(Function<int[][], String> writer) {
        this.writer = writer;
    }

    /** With any mix of a title, a fence, blank lines and line ends. */
    static String wrap(String board, Random random) {
        Supplier<String> gap = () -> "\n".repeat(1 + random.nextInt(3));
        String title = TITLES.get(random.nextInt(TITLES.size()));
        String fence = FENCES.get(random.nextInt(FENCES.size()));
        String opening = random.nextBoolean() ? title + gap.get() + fence : fence + gap.get() + title;
        String text = opening + gap.get() + board + gap.get() + fence.replaceAll("[a-z]", "") + gap.get();
        return (random.nextBoolean() ? text : text.replaceAll("^\n+|\n+$", ""))
                .replace("\n", List.of("\n", "\r\n", "\r").get(random.nextInt(3)));
    }

    private static String rows(int[][] field, String start, String between, String end, IntFunction<String> cell) {
        // Each value is spelled once, since a board may have 200,000 cells.
        String[] spelled = IntStream.rangeClosed(-1, 8).mapToObj(cell).toArray(String[]::new);
        StringBuilder text = new StringBuilder();
        for (int[] row : field) {
            text.append(text.isEmpty() ? "" : "\n").append(start);
            for (int col = 0; col < row.length; col++) {
                text.append(col == 0 ? "" : between).append(spelled[row[col] + 1]);
            }
            text.append(end);
        }
        return text.toString();
    }
}
