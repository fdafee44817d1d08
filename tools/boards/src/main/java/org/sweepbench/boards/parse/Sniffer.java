package org.sweepbench.boards.parse;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells a text's format from its beginning. Lines that fit no layout, such as titles, have no say. */
final class Sniffer {
    private static final int HEAD_CHARS = 1 << 16;
    // Repeats are possessive (*+), because in the browser each step of an ordinary one takes a stack frame.
    private static final Pattern COMMENT = Pattern.compile("(?://|#).*+|/\\*(?:[^*]++|\\*(?!/))*+\\*/");
    private static final Pattern ARRAY_TYPE =
            Pattern.compile("(?:new\\s++)?\\b[A-Za-z]++\\s*+(?:\\[[\\s\\d]*+]\\s*+){1,3}(?=[{A-Za-z=])");
    private static final Pattern NESTED_OR_OBJECT = Pattern.compile("[\\[{]\\s*+[\\[{]|\\{\\s*+\"[^\"]*+\"\\s*+:");
    private static final Pattern SEPARATORS = Pattern.compile("[\\s,;\"']++");
    private static final Pattern MAP_ROW = Pattern.compile("[*.…0-9\\s\"]++");
    private static final Pattern LETTERS = Pattern.compile("[1-8]*+[MEBXmebx][MEBXmebx1-8]*+");

    /** What one line looks like. A run has no separators between its cells. */
    private enum Kind {
        SEPARATED,
        DIGIT_RUN,
        MAP,
        LETTER_RUN,
        SEPARATED_LETTERS,
        OTHER
    }

    private final String start;
    private final String head;
    private final List<Kind> kinds;
    private String lastRow = ""; // titles and size lines come first, so the last row is the most typical

    Sniffer(String start) {
        this.start = start;
        head = start.substring(0, Math.min(start.length(), HEAD_CHARS));
        List<String> lines = List.of(head.split("\r\n|[\r\n]", -1));
        kinds = lines.stream().map(Sniffer::kindOf).toList();
        // The head may end in the middle of a line, which can make that line look like another kind.
        for (int i = 0; i < lines.size(); i++) {
            boolean cut = head.length() == HEAD_CHARS && i == lines.size() - 1 && i > 1 && !lastRow.isEmpty();
            lastRow = kinds.get(i) == Kind.OTHER || cut ? lastRow : lines.get(i);
        }
    }

    Format format() {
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
        boolean likeAMap = lastRow.isEmpty() && (head.isBlank() || head.contains("*") || head.contains(".."));
        return runs || likeAMap ? Format.MAP : Format.TABLE;
    }

    boolean isLeetCode() {
        return count(Kind.LETTER_RUN) + count(Kind.SEPARATED_LETTERS) > 0
                && count(Kind.MAP) == 0
                && !lastRow.contains("0")
                && !lastRow.contains("-");
    }

    /** A semicolon wins over a comma, which may then be a decimal one. Tabs count as spaces. */
    char delimiter() {
        String line = (lastRow.isEmpty() ? head : lastRow).strip();
        int semicolon = line.indexOf(';');
        return line.contains(",") && (semicolon < 0 || semicolon == line.length() - 1)
                ? ','
                : semicolon < 0 ? ' ' : ';';
    }

    private boolean hasKey(String key) {
        return Pattern.compile("(?im)^[ \\t]*+" + key + "\\s*+:").matcher(head).find();
    }

    private boolean isBracketed() {
        String code = ARRAY_TYPE.matcher(COMMENT.matcher(head).replaceAll("")).replaceAll("");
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
