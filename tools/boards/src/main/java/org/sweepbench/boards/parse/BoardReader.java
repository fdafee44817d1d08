package org.sweepbench.boards.parse;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import org.sweepbench.boards.message.BadInputException;
import org.sweepbench.boards.message.Text;

/** Reads a board from a file in any format. Whatever is wrong with the file is a {@link BadInputException}. */
public final class BoardReader {
    /** The most cells that a file may hold. */
    public static final long MAX_CELLS = 100_000_000;

    private BoardReader() {}

    /** Reads the boards that the options pick from a file, or from {@code stdin} if the name is {@code -}. */
    public static List<Board> read(String name, InputStream stdin, ReadOptions options) {
        String shownName = name.equals("-") ? "standard input" : name;
        try (Source source = Source.open(name, stdin)) {
            return pick(drafts(source, options), options).stream()
                    .map(draft -> draft.finish(name, options))
                    .toList();
        } catch (Unreadable e) {
            throw new BadInputException(shownName + ": " + e.getMessage());
        } catch (IOException e) {
            throw BadInputException.about(shownName, e);
        } catch (UncheckedIOException e) {
            throw BadInputException.about(shownName, Objects.requireNonNull(e.getCause()));
        }
    }

    private static List<Draft> drafts(Source source, ReadOptions options) throws IOException {
        Format asked = options.format();
        if (asked == Format.MBF || (asked == null && Mbf.isBinary(source))) {
            return List.of(Mbf.read(source));
        }
        Sniffer head = new Sniffer(source.headText());
        if (asked == Format.RAWVF || (asked == null && head.isRawvf())) {
            return List.of(Rawvf.read(source));
        }
        if (asked == Format.HEX || (asked == null && HexMbf.isHex(source))) {
            return List.of(HexMbf.read(source));
        }
        Format layout = asked == null || asked == Format.MASK || asked == Format.LEETCODE ? head.layout() : asked;
        boolean letters = asked == Format.LEETCODE || head.isLeetCode();
        SizeGuard.check(source, layout, head.preamble());
        try (BufferedReader text = source.text()) {
            return switch (layout) {
                case BRACKETS -> head.isJsonObject() ? JsonObjectReader.read(text) : new BracketReader(text).read();
                case TABLE -> new Blocks(TableReader.read(text, head.delimiter(), letters), false).split(options);
                default -> new Blocks(MapReader.read(text, layout == Format.SPACED_MAP, letters), true).split(options);
            };
        }
    }

    private static List<Draft> pick(List<Draft> drafts, ReadOptions options) {
        if (drafts.isEmpty()) {
            throw new Unreadable("no board is in it");
        }
        if (options.pick() > drafts.size()) {
            throw new Unreadable("--pick " + options.pick() + " is past its " + Text.count(drafts.size(), "board"));
        }
        if (options.pick() > 0) {
            return List.of(drafts.get(options.pick() - 1));
        }
        if (drafts.size() > 1 && options.pick() != ReadOptions.ALL) {
            throw Unreadable.at(
                    drafts.get(1).firstLine(),
                    "a second board begins, of several boards (" + drafts.size()
                            + "); choose with --pick N, or say --join if blank lines only space out one board");
        }
        return drafts;
    }
}
