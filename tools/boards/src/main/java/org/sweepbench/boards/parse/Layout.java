package org.sweepbench.boards.parse;

import static java.util.stream.Collectors.joining;
import static org.sweepbench.platform.message.BadInputException.require;

import java.io.BufferedReader;
import java.io.StringReader;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a text is written. A header or nested brackets tell at once. Otherwise the layout that fits the most lines wins. */
enum Layout {
    COMMAS(","),
    SEMICOLONS(";"),
    BARS("|"),
    SPACES(" "),
    MAP(""),
    SPACED_MAP(""),
    BRACKETS(""),
    HEX(""),
    RAWVF(""),
    MOVING_AI("");

    private static final Predicate<String> NETPBM = found("\\AP[1-3]\\s++(?:#|[1-9]\\d*+\\s++[1-9])");
    // Width, height and mines, and then rows in which H is a hidden cell and F a flag.
    private static final Predicate<String> POSITION = found("^\\d++x\\d++x\\d++[\\s0-8]*+[HF][0-8HF]*+$");
    private static final Predicate<String> MOVING_AI_HEADER =
            found("^type\\s++octile$|^(?:height|width)\\s++\\d++\\s++map$");
    private static final Predicate<String> NESTED = found("[\\[{]\\s*+[\\[{\"']");

    private static final Predicate<String> REPLAY = found("^Width\\s*+:")
            .and(found("^Height\\s*+:"))
            .and(found("^Mines\\s*+:"))
            .or(found("^RawVF_Version"));
    private static final int SAMPLE_LINES = 300;
    private static final String TABLE_CELLS = Symbols.CELLS + Symbols.OTHER_NUMBER + Symbols.EMPTY;

    /** What stands between two cells of a table. The other layouts have none. */
    final String separator;

    Layout(String separator) {
        this.separator = separator;
    }

    /** Decides from the start of a text. Of the layouts that the user's format allows, it takes the best. */
    static Layout of(String start, @Nullable Format asked) {
        String top = sample(start, Layout::isNoComment).collect(joining("\n"));
        require(!NETPBM.test(top), "this is a picture in the Netpbm format, which is not read; save it as a PNG");
        require(
                !POSITION.test(top),
                "this is a solver's position, whose mines are unknown; save the whole board, as an MBF or a map of its mines");
        if ((asked == null || asked == Format.MAP || asked == Format.WALLS) && MOVING_AI_HEADER.test(top)) {
            return MOVING_AI;
        }
        if (asked == null) {
            return REPLAY.test(top) ? RAWVF : Mbf.isHex(start) ? HEX : any(start, top);
        }
        return switch (asked) {
            case MASK, WALLS, LEETCODE -> any(start, top);
            case TABLE -> best(List.of(COMMAS, SEMICOLONS, BARS, SPACES), start).orElse(COMMAS);
            case MBF -> HEX;
            default -> valueOf(asked.name());
        };
    }

    boolean isTable() {
        return !separator.isEmpty();
    }

    /** If no line fits any layout, its punctuation decides, so that the fault can still be named. */
    private static Layout any(String start, String top) {
        if (NESTED.test(lines(start).filter(Layout::isNoComment).collect(joining("\n")))) {
            return BRACKETS;
        }
        Layout byPunctuation = top.contains("|") ? BARS : top.contains(",") ? COMMAS : MAP;
        return best(List.of(COMMAS, SEMICOLONS, BARS, SPACES, MAP, BRACKETS), start)
                .orElseGet(() -> start.contains("[") || start.contains("{") ? BRACKETS : byPunctuation);
    }

    /** The first layout wins a tie. */
    private static Optional<Layout> best(List<Layout> layouts, String start) {
        List<String> lines = sample(start, Layout::hasASay).toList();
        List<Integer> scores = layouts.stream()
                .map(layout -> lines.stream().mapToInt(layout::fit).sum())
                .toList();
        int most = Collections.max(scores);
        return most == 0 ? Optional.empty() : Optional.of(layouts.get(scores.indexOf(most)));
    }

    /** A title, a size such as 3x4, and a solid line of # show nothing of the layout. */
    private static boolean hasASay(String line) {
        return !Symbols.isProse(line.replaceFirst("\\s#.*+", "")) && !line.matches("#++|\\d++x\\d++");
    }

    /** 2 if the line is a flawless row in this layout, 1 if it is a row with a slip in it, and otherwise 0. */
    private int fit(String line) {
        if (this == BRACKETS) {
            return line.startsWith("[") || line.startsWith("{") ? 2 : 0;
        }
        Row row = Splitter.split(0, line, this);
        // The line "0." is no table of one number, nor is ". ." a table of marks: both are rows of a map.
        boolean foreign = isTable()
                ? (row.width() == 1 && !line.matches("\"?\\d\"?|.*[-+].*"))
                        || (row.hasAny(Symbols.MARKS) && line.matches("[^,;|\t\"]*+"))
                : row.hasAny(",;|");
        long strays = row.width() - row.count(isTable() ? TABLE_CELLS : Symbols.CELLS);
        return foreign || row.width() == 0 || 2 * strays > row.width() - row.count(" ") ? 0 : strays > 0 ? 1 : 2;
    }

    /** The lines that are not blank, without the spaces around them. */
    static Stream<String> lines(String text) {
        return new BufferedReader(new StringReader(text))
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty());
    }

    private static Stream<String> sample(String start, Predicate<String> wanted) {
        return lines(start).map(line -> new Row(0, line).text).filter(wanted).limit(SAMPLE_LINES);
    }

    private static boolean isNoComment(String line) {
        return !line.startsWith("#") && !line.startsWith("//");
    }

    /** Whether a pattern is found in any line, in any letter case. */
    private static Predicate<String> found(String pattern) {
        Pattern compiled = Pattern.compile("(?im)" + pattern);
        return text -> compiled.matcher(text).find();
    }
}
