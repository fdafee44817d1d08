package org.sweepbench.playground.view;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.boards.parse.Ambiguity;
import org.sweepbench.boards.parse.Board;
import org.sweepbench.boards.parse.BoardParser;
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
        for (Reading reading : Reading.values()) {
            options = chosen.contains(reading.label) ? reading.addedTo(options) : options;
        }
        for (int pick = 1; pick <= MOST_BOARDS_OFFERED; pick++) {
            options = chosen.contains(ONE_BOARD + pick) ? picking(pick, options) : options;
        }
        return readAs(text.replace("\ufeff", ""), options);
    }

    private static PastedBoard readAs(String text, ReadOptions options) {
        try {
            Board board = parse(text, options);
            View.checkSize(board.field().length, board.field()[0].length);
            List<String> blocks = boardsToPick(text, options);
            Board told = blocks.isEmpty()
                    ? board
                    : board.withWarning("blocks of rows with blank lines between them were joined into one board");
            return of(board.field(), told.warning().orElse(""), blocks);
        } catch (BadInputException | IllegalArgumentException e) {
            if (e instanceof Ambiguity ambiguity && ambiguity.likeliest != null) {
                return readAs(
                        text, new ReadOptions(ambiguity.likeliest, options.headers(), options.pick(), options.join()));
            }
            return of(null, String.valueOf(e.getMessage()), boardsToPick(text, options));
        }
    }

    private static PastedBoard of(int @Nullable [][] field, String parserMessage, List<String> boards) {
        List<String> choices = new ArrayList<>(Reading.advisedBy(parserMessage));
        choices.addAll(boards);
        return new PastedBoard(field, parserMessage.isEmpty() ? "" : Reading.withoutAdvice(parserMessage), choices);
    }

    /** A choice for each of the first few boards, if the text holds several and none has been picked. */
    private static List<String> boardsToPick(String text, ReadOptions options) {
        int boards = 1;
        while (options.join() && boards < MOST_BOARDS_OFFERED && hasBoard(text, picking(boards + 1, options))) {
            boards++;
        }
        return boards == 1
                ? List.of()
                : IntStream.rangeClosed(1, boards)
                        .mapToObj(pick -> ONE_BOARD + pick)
                        .toList();
    }

    private static boolean hasBoard(String text, ReadOptions options) {
        try {
            parse(text, options);
            return true;
        } catch (BadInputException e) {
            return e instanceof Ambiguity; // which its own choices will settle
        }
    }

    private static ReadOptions picking(int pick, ReadOptions options) {
        return new ReadOptions(options.format(), options.headers(), pick, false);
    }

    private static Board parse(String text, ReadOptions options) {
        try {
            return BoardParser.parse("", () -> new StringReader(text), text.length(), options)
                    .get(0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
