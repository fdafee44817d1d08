package org.sweepbench.boards.parse;

import java.util.regex.Pattern;

/** What a cell of a text file can say, as one byte. The integers -2 to 8 stand for themselves. */
final class Symbols {
    static final byte STAR = 20;
    static final byte DOT = 21;
    static final byte SPACE = 22;
    static final byte LEETCODE_MINE = 23;
    static final byte LEETCODE_HIDDEN = 24;
    static final byte LEETCODE_BLANK = 25;
    static final byte STRAY_NUMBER = 126;
    static final byte STRAY_WORD = 127;

    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d+(?:[.,]\\d*)?(?:[eE][-+]?\\d{1,3})?");
    private static final int LONGEST_NUMBER = 40;

    private Symbols() {}

    /** A cell that stands between separators. Spreadsheets and numpy may write an integer as {@code -1.0}. */
    static byte ofToken(String token, boolean letters) {
        if (token.length() == 1) {
            return token.charAt(0) == '9' ? STRAY_NUMBER : ofCharacter(token.charAt(0), letters);
        }
        if (token.equals("-1")) {
            return -1;
        }
        if (!isNumber(token)) {
            return STRAY_WORD;
        }
        double value = Double.parseDouble(token.replace(',', '.'));
        return value == Math.rint(value) && value >= -2 && value <= 8 ? (byte) value : STRAY_NUMBER;
    }

    static byte ofCharacter(char c, boolean letters) {
        return switch (Character.toUpperCase(c)) {
            case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9' -> (byte) (c - '0');
            case '*' -> STAR;
            case '.' -> DOT;
            case ' ' -> SPACE;
            case 'M', 'X' -> letters ? LEETCODE_MINE : STRAY_WORD;
            case 'E' -> letters ? LEETCODE_HIDDEN : STRAY_WORD;
            case 'B' -> letters ? LEETCODE_BLANK : STRAY_WORD;
            default -> STRAY_WORD;
        };
    }

    static boolean isNumber(String token) {
        return token.length() <= LONGEST_NUMBER && NUMBER.matcher(token).matches();
    }

    static boolean isStray(int symbol) {
        return symbol >= STRAY_NUMBER;
    }

    static boolean isMapMark(int symbol) {
        return symbol >= STAR && symbol <= SPACE;
    }

    static boolean isLetter(int symbol) {
        return symbol >= LEETCODE_MINE && symbol <= LEETCODE_BLANK;
    }
}
