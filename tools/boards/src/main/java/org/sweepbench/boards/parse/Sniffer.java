package org.sweepbench.boards.parse;

import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells a text file's layout from its beginning. Lines that fit no layout, such as titles, have no say. */
final class Sniffer {
    private static final Pattern COMMENT = Pattern.compile("//.*|#.*|(?s:/\\*.*?\\*/)");
    private static final Pattern ARRAY_TYPE =
            Pattern.compile("(?:new\\s+)?\\b[A-Za-z]+\\s*(?:\\[\\s*\\d*\\s*]\\s*){1,3}(?=[{A-Za-z=])");
    private static final Pattern NESTED = Pattern.compile("[\\[{]\\s*[\\[{]");
    private static final Pattern BRACKETED_LINE = Pattern.compile("\\s*[\\[{].*");
    private static final Pattern JSON_OBJECT = Pattern.compile("\\s*\\{\\s*\"[^\"]*\"\\s*:");
    private static final Pattern SEPARATORS = Pattern.compile("[\\s,;\"']+");
    private static final Pattern MAP_ROW = Pattern.compile("[*.0-9\\s\"]+");
    private static final Pattern LETTERS = Pattern.compile("(?i)[1-8]*+[MEBX][MEBX1-8]*+");

    private enum Kind {
        NUMBERS,
        ONE_DIGIT,
        DIGIT_RUN,
        MAP,
        SEPARATED_MAP,
        LETTER_RUN,
        SEPARATED_LETTERS,
        OTHER
    }

    private final String head;
    private final List<String> lines;
    private final List<Kind> kinds;

    Sniffer(String head) {
        this.head = head;
        lines = head.lines().toList();
        kinds = lines.stream().map(Sniffer::kindOf).toList();
    }

    boolean isRawvf() {
        return Pattern.compile("(?im)^\\s*RawVF_Version\\s*:").matcher(head).find()
                || Stream.of("Width", "Height", "Mines")
                        .allMatch(key -> Pattern.compile("(?im)^[ \\t]*" + key + "\\s*:")
                                .matcher(head)
                                .find());
    }

    boolean isJsonObject() {
        return JSON_OBJECT.matcher(head).lookingAt();
    }

    boolean isLeetCode() {
        return count(Kind.LETTER_RUN) + count(Kind.SEPARATED_LETTERS) > 0
                && count(Kind.MAP) == 0
                && !endsInZerosOrMinus();
    }

    Format layout() {
        if (isBracketed()) {
            return Format.BRACKETS;
        }
        if (count(Kind.MAP) > 0 || (isLeetCode() && count(Kind.LETTER_RUN) > count(Kind.SEPARATED_LETTERS))) {
            return Format.MAP;
        }
        int last = lastCellLine();
        if (last >= 0) {
            return kinds.get(last) == Kind.DIGIT_RUN ? Format.MAP : Format.TABLE;
        }
        // Every line has a stray value, and this choice only decides how that is worded.
        return head.isBlank() || head.contains("*") || head.contains("..") ? Format.MAP : Format.TABLE;
    }

    /** A semicolon wins over a comma, which may then be a decimal one. Tabs count as spaces. */
    char delimiter() {
        int last = lastCellLine();
        String line = last < 0 ? head : lines.get(last);
        return line.contains(";") && !line.strip().matches("[^;]*;")
                ? ';'
                : line.contains(",") ? ',' : line.contains(";") ? ';' : ' ';
    }

    /** The text before the first row, size lines included. */
    String preamble() {
        if (isBracketed()) {
            Matcher board = NESTED.matcher(head);
            return board.find() ? head.substring(0, board.start()) : "";
        }
        int first = 0;
        while (first < lines.size() - 1
                && !lines.get(first).isBlank()
                && (kinds.get(first) == Kind.OTHER
                        || (lines.get(first).length() != lines.get(first + 1).length()
                                && !SizeLine.parse(lines.get(first)).isEmpty()))) {
            first++;
        }
        return String.join("\n", lines.subList(0, first));
    }

    private boolean isBracketed() {
        String code = ARRAY_TYPE.matcher(COMMENT.matcher(head).replaceAll("")).replaceAll("");
        long bracketedLines =
                code.lines().filter(BRACKETED_LINE.asMatchPredicate()).count();
        int plainLines = kinds.size() - count(Kind.OTHER);
        return isJsonObject()
                || NESTED.matcher(code).find()
                || bracketedLines > plainLines
                || (plainLines == 0 && code.matches("(?s).*[\\[{].*"));
    }

    private boolean endsInZerosOrMinus() {
        String last = lines.get(lastCellLine());
        return last.contains("0") || last.contains("-");
    }

    private int lastCellLine() {
        // The head may end in the middle of a line, which can make it look like another kind.
        int end = lines.size() > 2 && !head.endsWith("\n") && head.length() > 60_000 ? lines.size() - 1 : lines.size();
        return IntStream.range(0, end)
                .filter(i -> kinds.get(i) != Kind.OTHER)
                .max()
                .orElse(kinds.lastIndexOf(Kind.LETTER_RUN));
    }

    private int count(Kind kind) {
        return Collections.frequency(kinds, kind);
    }

    private static Kind kindOf(String line) {
        List<String> tokens =
                SEPARATORS.splitAsStream(line).filter(token -> !token.isEmpty()).toList();
        if (tokens.isEmpty()) {
            return Kind.OTHER;
        }
        String first = tokens.get(0);
        boolean delimited = line.contains(",") || line.contains(";");
        if (tokens.size() == 1 && !delimited && first.chars().allMatch(Character::isDigit)) {
            return first.length() == 1 ? Kind.ONE_DIGIT : Kind.DIGIT_RUN;
        }
        if (tokens.stream().allMatch(Symbols::isNumber) && (tokens.size() > 1 || delimited || first.startsWith("-"))) {
            return Kind.NUMBERS;
        }
        if (MAP_ROW.matcher(line).matches()) {
            return line.strip().contains("\t") || line.contains("\" ") ? Kind.SEPARATED_MAP : Kind.MAP;
        }
        if (LETTERS.matcher(String.join("", tokens)).matches()) {
            return first.length() > 1 ? Kind.LETTER_RUN : Kind.SEPARATED_LETTERS;
        }
        return MAP_ROW.matcher(String.join("", tokens)).matches() ? Kind.SEPARATED_MAP : Kind.OTHER;
    }
}
