package org.sweepbench.playground.view;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.boards.parse.Ambiguity;
import org.sweepbench.boards.parse.Board;
import org.sweepbench.boards.parse.BoardParser;
import org.sweepbench.boards.parse.Doubt;
import org.sweepbench.boards.parse.ReadOptions;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.Text;

/**
 * A paste, as the command line's parser reads it. A slight ambiguity is settled, and any other is left to the user.
 *
 * @param field null if the paste is refused
 * @param message why it is refused, or what is odd about it, or nothing
 * @param choices other ways to read it, as the labels of buttons
 */
@SuppressWarnings("ArrayRecordComponent") // a field is an int[][] throughout, and pastes are never compared
public record PastedBoard(int @Nullable [][] field, String message, List<String> choices) {
    private static final int MAX_CHARS = 500_000;
    private static final int MOST_BOARDS_OFFERED = 8;
    private static final String ONE_BOARD = "Take board ";
    private static final Doubt JOINED =
            new Doubt("blocks of rows with blank lines between them were joined into one board");

    /** Reads a paste, given those of its choices that the user has made. */
    public static PastedBoard read(String text, List<String> chosen) {
        if (text.length() > MAX_CHARS) {
            return new PastedBoard(
                    null,
                    "the paste has " + Text.count(text.length(), "character") + ", and the limit is "
                            + Text.count(MAX_CHARS, "character"),
                    List.of());
        }
        ReadOptions options = new ReadOptions(null, null, ReadOptions.ONLY, true);
        for (Doubt.Choice choice : Doubt.Choice.values()) {
            options = chosen.contains(choice.button) ? options.with(choice) : options;
        }
        for (int pick = 1; pick <= MOST_BOARDS_OFFERED; pick++) {
            options = chosen.contains(ONE_BOARD + pick) ? picking(pick, options) : options;
        }
        try {
            return readAs(text.replace("\ufeff", ""), options);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static PastedBoard readAs(String text, ReadOptions options) throws IOException {
        BoardParser.Source source = () -> new StringReader(text);
        int boards = 1; // that there are to choose from
        try {
            boards = options.join() ? BoardParser.count(source, text.length(), picking(1, options)) : 1;
            Board board = BoardParser.parse("", source, text.length(), options).get(0);
            View.checkSize(board.field().length, board.field()[0].length);
            return of(board.field(), (boards > 1 ? board.with(JOINED) : board).doubts(), boards);
        } catch (Ambiguity e) {
            return e.doubt.choices().contains(Doubt.Choice.SURELY_SPACED_OUT)
                    ? readAs(text, options.with(Doubt.Choice.SPACED_OUT))
                    : of(null, List.of(e.doubt), boards);
        } catch (BadInputException e) {
            return of(null, List.of(new Doubt(String.valueOf(e.getMessage()))), boards);
        }
    }

    private static PastedBoard of(int @Nullable [][] field, List<Doubt> doubts, int boards) {
        Stream<String> readings = doubts.stream()
                .flatMap(doubt -> doubt.choices().stream())
                .map(choice -> choice.button)
                .filter(button -> !button.isEmpty());
        Stream<String> picks = IntStream.rangeClosed(1, boards > 1 ? Math.min(boards, MOST_BOARDS_OFFERED) : 0)
                .mapToObj(pick -> ONE_BOARD + pick);
        String message = doubts.stream().map(Doubt::text).collect(Collectors.joining("; "));
        return new PastedBoard(field, message, Stream.concat(readings, picks).toList());
    }

    private static ReadOptions picking(int pick, ReadOptions options) {
        return new ReadOptions(options.format(), options.headers(), pick, false);
    }
}
