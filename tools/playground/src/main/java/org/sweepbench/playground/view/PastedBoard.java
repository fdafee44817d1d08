package org.sweepbench.playground.view;

import java.io.IOException;
import java.io.StringReader;
import org.jspecify.annotations.Nullable;
import org.sweepbench.boards.parse.Ambiguity;
import org.sweepbench.boards.parse.Board;
import org.sweepbench.boards.parse.BoardParser;
import org.sweepbench.boards.parse.Format;
import org.sweepbench.boards.parse.ReadOptions;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.Text;

/** Reads a paste with the command line's parser. The page has no options, so it settles an ambiguity only if it is slight. */
public final class PastedBoard {
    private static final int MAX_CHARS = 500_000;

    private PastedBoard() {}

    /** The exception's message is for the user. */
    public static Board read(String text) {
        if (text.length() > MAX_CHARS) {
            throw new IllegalArgumentException("the paste has " + Text.count(text.length(), "character")
                    + ", and the limit is " + Text.count(MAX_CHARS, "character"));
        }
        try {
            Board board = readAs(text.replace("\ufeff", ""), null);
            View.checkSize(board.field().length, board.field()[0].length);
            return board;
        } catch (BadInputException | IOException e) {
            throw new IllegalArgumentException(explained(String.valueOf(e.getMessage())), e);
        }
    }

    /** A message from the parser, which may name options that only the command line has. */
    public static String explained(String message) {
        return message + (message.contains(" --") ? " (such options go with sweepbench playground --board FILE)" : "");
    }

    private static Board readAs(String text, @Nullable Format format) throws IOException {
        try {
            Board joined = parse(text, new ReadOptions(format, null, ReadOptions.ONLY, true));
            Board first = parse(text, new ReadOptions(format, null, 1, false));
            return first.field().length == joined.field().length
                    ? joined
                    : joined.withWarning("blocks of rows with blank lines between them were joined into one board");
        } catch (Ambiguity e) {
            if (e.likeliest == null) {
                throw e;
            }
            return readAs(text, e.likeliest);
        }
    }

    private static Board parse(String text, ReadOptions options) throws IOException {
        return BoardParser.parse("", () -> new StringReader(text), text.length(), options)
                .get(0);
    }
}
