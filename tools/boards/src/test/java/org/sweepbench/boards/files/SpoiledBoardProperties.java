package org.sweepbench.boards.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.sweepbench.board.Fields;
import org.sweepbench.boards.parse.Board;
import org.sweepbench.platform.message.BadInputException;

/** Spoil one cell or one row of a good file, and the result is never a smaller board without a word. */
class SpoiledBoardProperties {
    private static final List<String> SLIPS =
            List.of("", "O", "l", "x", "?", "#", "-", "9", "12", "0.5", "n/a", "NaN", "mine", "#REF!", "*", ".", "\"");
    private static final List<String> NOTES = List.of("click here", "start", "the first click goes in this row", "3");

    enum Style {
        COMMAS("", ",", "", Integer::toString),
        SEMICOLONS("", ";", "", Integer::toString),
        TABS("", "\t", "", Integer::toString),
        SPACES("", " ", "", Integer::toString),
        MARKDOWN("|", "|", "|", Integer::toString),
        LISTS("[", ", ", "]", Integer::toString),
        ZEROS_AND_ONES("", ",", "", cell -> cell < 0 ? "1" : "0"),
        BITS("", "", "", cell -> cell < 0 ? "1" : "0"),
        DOTS("", "", "", cell -> cell < 0 ? "*" : "."),
        DIGITS("", "", "", cell -> cell < 0 ? "*" : Integer.toString(cell)),
        LETTERS("", "", "", cell -> cell < 0 ? "M" : "E"),
        MAZE("", "", "", cell -> cell < 0 ? "#" : ".");

        private final String start;
        private final String between;
        private final String end;

        @SuppressWarnings("ImmutableEnumChecker")
        private final IntFunction<String> cell;

        Style(String start, String between, String end, IntFunction<String> cell) {
            this.start = start;
            this.between = between;
            this.end = end;
            this.cell = cell;
        }

        String write(List<List<String>> rows) {
            return rows.stream()
                    .map(row -> start + String.join(between, row) + end)
                    .collect(Collectors.joining("\n"));
        }
    }

    @Property(tries = 4000, seed = "76", shrinking = ShrinkingMode.OFF)
    void noRowOrColumnIsLostInSilence(@ForAll Style style, @ForAll long seed) {
        Random random = new Random(seed);
        int height = 2 + random.nextInt(5);
        int width = 2 + random.nextInt(5);
        List<List<String>> rows = Arrays.stream(Fields.random(height, width, random.nextInt(height * width / 2), seed))
                .<List<String>>map(row ->
                        new ArrayList<>(Arrays.stream(row).mapToObj(style.cell).toList()))
                .toList();
        spoil(rows.get(random.nextInt(height)), style, random);
        String text = style.write(rows);
        try {
            Board board = ScratchFile.read(text.getBytes(UTF_8), BoardReaderTest.DETECT);
            if (board.field().length < height || board.field()[0].length < width) {
                assertThat(board.warning().orElse("")).as(text).contains("left out");
            }
        } catch (BadInputException e) {
            assertThat(e.getMessage()).as(text).containsPattern("line \\d");
        }
    }

    private static void spoil(List<String> row, Style style, Random random) {
        int col = random.nextInt(row.size());
        String note = NOTES.get(random.nextInt(NOTES.size()));
        switch (random.nextInt(5)) {
            case 0 -> row.subList(Math.max(col, 1), row.size()).clear();
            case 1 -> row.add(row.get(col));
            case 2 -> row.addAll(List.of(style.between.isEmpty() ? " " : "", note));
            default -> row.set(col, SLIPS.get(random.nextInt(SLIPS.size())));
        }
    }
}
