package org.sweepbench.boards.parse;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.commons.io.input.UnsynchronizedBufferedReader;
import org.sweepbench.boards.parse.Doubt.Choice;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.Text;

/** Reads the boards in a text. */
public final class BoardParser {
    /** The most cells that a file may hold. */
    public static final long MAX_CELLS = 100_000_000;

    private static final int TITLE_ALLOWANCE = 4096;

    /** A text that can be read from its start more than once. */
    public interface Source {
        Reader open() throws IOException;
    }

    private BoardParser() {}

    /** The boards that the options pick. The first has any doubt about the whole text. The length, in characters, may be too high. */
    public static List<Board> parse(String name, Source source, long length, ReadOptions options) throws IOException {
        TreeSet<Integer> leftOut = new TreeSet<>();
        List<Board> boards = new ArrayList<>(pick(name, drafts(source, length, options, leftOut), options));
        if (!leftOut.isEmpty()) {
            String lines = Text.count(leftOut.size() - 1, "more line") + ", up to line " + leftOut.last();
            String others = leftOut.size() == 1 ? "" : " (as with " + lines + ")";
            Doubt doubt = new Doubt("line " + leftOut.first() + " was left out, but could be a row" + others);
            boards.set(0, boards.get(0).with(doubt));
        }
        return boards;
    }

    /** How many boards there are to pick from, whether or not they are well written. */
    public static int count(Source source, long length, ReadOptions options) throws IOException {
        return drafts(source, length, options, new TreeSet<>()).size();
    }

    private static List<Draft> drafts(Source source, long length, ReadOptions options, Set<Integer> leftOut)
            throws IOException {
        String start = start(source, (int) Math.min(length, Mbf.MAX_HEX_CHARS + 1));
        Layout layout = Layout.of(start, options.format());
        if (length > MAX_CELLS) {
            countCells(source, layout);
        }
        try (Reader text = new PlainText(source.open())) {
            return switch (layout) {
                // The tokenizer reads one character at a time, and BufferedReader would take a lock for each.
                case BRACKETS -> new BracketReader(new UnsynchronizedBufferedReader(text)).read(leftOut);
                case HEX -> List.of(Mbf.fromHex(start));
                case RAWVF, MOVING_AI -> List.of(new HeadedMap().read(new BufferedReader(text), layout));
                default ->
                    new Sections(Splitter.splitAll(new BufferedReader(text), layout), layout, options, leftOut)
                            .drafts();
            };
        }
    }

    static List<Board> pick(String name, List<Draft> drafts, ReadOptions options) {
        int pick = options.pick();
        if (drafts.isEmpty()) {
            throw new NotABoard("no board is in it");
        }
        BadInputException.require(
                pick <= drafts.size(), "--pick " + pick + " is past its " + Text.count(drafts.size(), "board"));
        if (drafts.size() > 1 && pick == ReadOptions.ONLY) {
            Row title = drafts.get(1).title();
            String several = "a second board, of several boards (" + drafts.size() + ")";
            throw title == null || title.line < drafts.get(0).firstLine()
                    ? new Ambiguity(drafts.get(1).firstLine(), "this begins " + several, Choice.PICK, Choice.JOIN)
                    : new Ambiguity(
                            title.line,
                            Text.quote(title.text) + " is no row, so it is the title of " + several,
                            Choice.PICK);
        }
        return (pick > 0 ? drafts.subList(pick - 1, pick) : drafts)
                .stream().map(draft -> draft.finish(name, options)).toList();
    }

    static void checkCells(long cells) {
        if (cells > MAX_CELLS) {
            throw new BadInputException("it holds more than the limit of " + Text.count(MAX_CELLS, "cell"));
        }
    }

    private static String start(Source source, int chars) throws IOException {
        try (Reader text = new PlainText(source.open())) {
            char[] start = new char[chars];
            int length = 0;
            for (int count; length < chars && (count = text.read(start, length, chars - length)) >= 0; ) {
                length += count;
            }
            return new String(start, 0, length);
        }
    }

    /** Refuses a text with too many cells in one fast pass that stores nothing. {@link Draft} has the exact count. */
    private static void countCells(Source source, Layout layout) throws IOException {
        boolean[] inCell = new boolean[128];
        (Symbols.CELLS + "-+").chars().forEach(c -> inCell[c] = c != ' ' || layout == Layout.MAP);
        long cells = -TITLE_ALLOWANCE;
        boolean continues = false;
        char[] buffer = new char[1 << 16];
        try (Reader text = new PlainText(source.open())) {
            for (int length = text.read(buffer); length >= 0; length = text.read(buffer)) {
                for (int i = 0; i < length; i++) {
                    boolean cell = inCell[Math.min(buffer[i], 127)];
                    cells += cell && !continues ? 1 : 0;
                    continues = cell && layout != Layout.MAP;
                }
                checkCells(cells);
            }
        }
    }
}
