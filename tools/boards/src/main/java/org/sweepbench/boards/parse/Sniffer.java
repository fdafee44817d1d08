package org.sweepbench.boards.parse;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sweepbench.platform.message.BadInputException;

/** Tells a text's format from its {@link Sample}. Lines that fit no layout, such as titles, have no say. */
final class Sniffer {
    // Repeats are possessive (*+), because in the browser each step of an ordinary one takes a stack frame.
    private static final Pattern COMMENT = Pattern.compile("(?://|#).*+|/\\*(?:[^*]++|\\*(?!/))*+\\*/");
    private static final Pattern ARRAY_TYPE =
            Pattern.compile("(?:new\\s++)?\\b[A-Za-z]++\\s*+(?:\\[[\\s\\d]*+]\\s*+){1,3}(?=[{A-Za-z=])");
    private static final Pattern NESTED_OR_OBJECT = Pattern.compile("[\\[{]\\s*+[\\[{]|\\{\\s*+\"[^\"]*+\"\\s*+:");
    private static final Pattern SEPARATORS = Pattern.compile("[\\s,;\"']++");
    private static final Pattern MAP_ROW = Pattern.compile("[*.…0-9\\s\"]++");
    private static final Pattern LETTERS = Pattern.compile("[1-8]*+[MEBXmebx][MEBXmebx1-8]*+");
    // Width, height and mines, and then rows in which H is a hidden cell and F a flag.
    private static final Pattern POSITION = Pattern.compile("(?im)^\\d++x\\d++x\\d++[\\s0-8]*+[HF][0-8HF]*+[ \\t]*+$");

    /** What one line looks like. A run has no separators between its cells. */
    private enum Kind {
        SEPARATED,
        DIGIT_RUN,
        MAP,
        LETTER_RUN,
        SEPARATED_LETTERS,
        OTHER
    }

    private final String sample;
    private final List<Kind> kinds;
    private final String lastRow; // titles and size lines come first, so the last row is the most typical

    Sniffer(String sample) {
        this.sample = sample;
        List<String> lines = List.of(sample.split("\n", -1));
        kinds = lines.stream().map(Sniffer::kindOf).toList();
        lastRow = lines.stream().filter(line -> kindOf(line) != Kind.OTHER).reduce("", (earlier, later) -> later);
    }

    /** {@code start} is as much of the text as an MBF in hex could fill. */
    Format format(String start) {
        BadInputException.require(
                !POSITION.matcher(sample).find(),
                "is a solver's position, whose mines are unknown; save the whole board, as an MBF or a map of its mines");
        boolean rawvf = hasKey("RawVF_Version") || (hasKey("Width") && hasKey("Height") && hasKey("Mines"));
        return rawvf ? Format.RAWVF : Mbf.isHex(start) ? Format.HEX : layout();
    }

    /** Brackets, a table or a map. */
    Format layout() {
        if (isBracketed()) {
            return Format.BRACKETS;
        }
        boolean runs = count(Kind.MAP) > 0
                || kindOf(lastRow) == Kind.DIGIT_RUN
                || (isLeetCode() && count(Kind.LETTER_RUN) > count(Kind.SEPARATED_LETTERS));
        // With no row at all, the choice only decides how the refusal is worded.
        boolean likeAMap = lastRow.isEmpty() && (sample.isBlank() || sample.contains("*") || sample.contains(".."));
        return runs || likeAMap ? Format.MAP : Format.TABLE;
    }

    boolean isMovingAiMap() {
        return hasLine("type[ \\t]++octile") || (hasLine("height[ \\t]++\\d++") && hasLine("map"));
    }

    private boolean hasLine(String pattern) {
        return Pattern.compile("(?im)^[ \\t]*+" + pattern + "[ \\t]*+$")
                .matcher(sample)
                .find();
    }

    boolean isLeetCode() {
        return count(Kind.LETTER_RUN) + count(Kind.SEPARATED_LETTERS) > 0
                && count(Kind.MAP) == 0
                && !lastRow.contains("0")
                && !lastRow.contains("-");
    }

    /** A semicolon wins over a comma, which may then be a decimal one. Tabs count as spaces. */
    char delimiter() {
        String line = (lastRow.isEmpty() ? sample : lastRow).strip();
        int semicolon = line.indexOf(';');
        return line.contains(",") && (semicolon < 0 || semicolon == line.length() - 1)
                ? ','
                : semicolon < 0 ? ' ' : ';';
    }

    private boolean hasKey(String key) {
        return Pattern.compile("(?im)^[ \\t]*+" + key + "\\s*+:")
                .matcher(sample)
                .find();
    }

    private boolean isBracketed() {
        String code = ARRAY_TYPE.matcher(COMMENT.matcher(sample).replaceAll("")).replaceAll("");
        long bracketedLines = Stream.of(code.split("[\r\n]", -1))
                .map(String::strip)
                .filter(line -> line.startsWith("[") || line.startsWith("{"))
                .count();
        return NESTED_OR_OBJECT.matcher(code).find()
                || bracketedLines > kinds.size() - count(Kind.OTHER)
                || (lastRow.isEmpty() && (code.contains("[") || code.contains("{")));
    }

    private long count(Kind kind) {
        return kinds.stream().filter(kind::equals).count();
    }

    private static Kind kindOf(String line) {
        List<String> tokens = Stream.of(SEPARATORS.split(line, -1))
                .filter(token -> !token.isEmpty())
                .toList();
        if (tokens.isEmpty()) {
            return Kind.OTHER;
        }
        String first = tokens.get(0);
        boolean alone = tokens.size() == 1 && !line.contains(",") && !line.contains(";");
        if (alone && first.chars().allMatch(Character::isDigit)) {
            return first.length() == 1 ? Kind.SEPARATED : Kind.DIGIT_RUN;
        }
        if (tokens.stream().allMatch(Symbols::isNumber) && (!alone || first.startsWith("-"))) {
            return Kind.SEPARATED;
        }
        if (MAP_ROW.matcher(line).matches()) {
            return line.strip().contains("\t") || line.contains("\" ") ? Kind.SEPARATED : Kind.MAP;
        }
        String cells = String.join("", tokens);
        if (LETTERS.matcher(cells).matches()) {
            return first.length() > 1 ? Kind.LETTER_RUN : Kind.SEPARATED_LETTERS;
        }
        return MAP_ROW.matcher(cells).matches() ? Kind.SEPARATED : Kind.OTHER;
    }
}
