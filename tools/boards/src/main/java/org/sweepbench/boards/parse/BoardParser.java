package org.sweepbench.boards.parse;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.Text;

/**
 * Reads the boards in a text, in three steps: {@link Sniffer} tells the layout, that layout's reader splits the text
 * into {@link Draft}s, and {@link Cells} works out what the symbols of each chosen draft mean.
 */
public final class BoardParser {
    /** The most cells that a file may hold. */
    public static final long MAX_CELLS = 100_000_000;

    private static final int TITLE_ALLOWANCE = 4096;

    /** A text that can be read from its start more than once. */
    public interface Source {
        Reader open() throws IOException;
    }

    private BoardParser() {}

    /** The boards that the options pick. The first has any warning about the whole text. The length, in characters, may be too high. */
    public static List<Board> parse(String name, Source source, long length, ReadOptions options) throws IOException {
        Format asked = options.format();
        String start = start(source, (int) Math.min(length, Mbf.MAX_HEX_CHARS + 1));
        Sniffer sniffer;
        try (Reader text = new PlainText(source.open())) {
            sniffer = new Sniffer(Sample.of(text));
        }
        boolean letters = asked == Format.LEETCODE || sniffer.isLeetCode();
        Format layout = layout(asked, sniffer, start);
        if (length > MAX_CELLS) {
            countCells(source, layout);
        }
        try (BufferedReader text = new BufferedReader(new PlainText(source.open()))) {
            LeftOut leftOut = new LeftOut();
            List<Draft> drafts = switch (layout) {
                case RAWVF -> List.of(Rawvf.read(text));
                case WALLS -> List.of(MovingAiMap.read(text));
                case HEX -> List.of(Mbf.fromHex(start));
                case BRACKETS -> new BracketReader(text, leftOut).read();
                case TABLE ->
                    new Blocks(TableReader.read(text, sniffer.delimiter(), letters), layout, options.join(), leftOut)
                            .split();
                default ->
                    new Blocks(
                                    MapReader.read(text, layout == Format.SPACED_MAP, letters, leftOut),
                                    Format.MAP,
                                    options.join(),
                                    leftOut)
                            .split();
            };
            List<Board> boards = new ArrayList<>(pick(name, drafts, options));
            drafts.forEach(draft -> draft.headerAmongTitles(options).ifPresent(leftOut::remove));
            leftOut.warning().ifPresent(warning -> boards.set(0, boards.get(0).withWarning(warning)));
            return boards;
        }
    }

    /** Of the boards of walls, only a MovingAI map has a layout of its own. Its files end in .map, so it answers to that too. */
    private static Format layout(@Nullable Format asked, Sniffer sniffer, String start) {
        if ((asked == null || asked == Format.WALLS || asked == Format.MAP) && sniffer.isMovingAiMap()) {
            return Format.WALLS;
        }
        if (asked == null) {
            return sniffer.format(start);
        }
        return asked == Format.MASK || asked == Format.WALLS || asked == Format.LEETCODE ? sniffer.layout() : asked;
    }

    static List<Board> pick(String name, List<Draft> drafts, ReadOptions options) {
        int pick = options.pick();
        BadInputException.require(!drafts.isEmpty(), "no board is in it");
        BadInputException.require(
                pick <= drafts.size(), "--pick " + pick + " is past its " + Text.count(drafts.size(), "board"));
        if (drafts.size() > 1 && pick == ReadOptions.ONLY) {
            throw new Ambiguity(
                    drafts.get(1).firstLine(),
                    "a second board begins, of several boards (" + drafts.size()
                            + "); choose with --pick N, or say --join if blank lines only space out one board",
                    null);
        }
        return (pick > 0 ? drafts.subList(pick - 1, pick) : drafts)
                .stream().map(draft -> draft.finish(name, options)).toList();
    }

    static void checkCells(long cells) {
        if (cells > MAX_CELLS) {
            throw new BadInputException("holds more than the limit of " + Text.count(MAX_CELLS, "cell"));
        }
    }

    private static String start(Source source, int chars) throws IOException {
        try (Reader text = new BufferedReader(new PlainText(source.open()))) {
            char[] start = new char[chars];
            int length = 0;
            for (int count; length < chars && (count = text.read(start, length, chars - length)) >= 0; ) {
                length += count;
            }
            return new String(start, 0, length);
        }
    }

    /** Refuses a text with too many cells in one fast pass that stores nothing. {@link Cells} has the exact count. */
    private static void countCells(Source source, Format layout) throws IOException {
        boolean[] startsCell = asciiSet("0123456789*.MEBXmebx" + (layout == Format.MAP ? ' ' : '-'));
        boolean[] joins = asciiSet(layout == Format.MAP ? "" : "0123456789*.MEBXmebx-+");
        long cells = -TITLE_ALLOWANCE;
        boolean inCell = false;
        char[] buffer = new char[1 << 16];
        try (Reader text = new PlainText(source.open())) {
            for (int length = text.read(buffer); length >= 0; length = text.read(buffer)) {
                for (int i = 0; i < length; i++) {
                    int c = Math.min(buffer[i], 127);
                    cells += startsCell[c] && !inCell ? 1 : 0;
                    inCell = joins[c];
                }
                checkCells(cells);
            }
        }
    }

    private static boolean[] asciiSet(String characters) {
        boolean[] set = new boolean[128];
        characters.chars().forEach(c -> set[c] = true);
        return set;
    }
}
