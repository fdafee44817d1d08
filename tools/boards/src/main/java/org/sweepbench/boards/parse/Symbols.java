package org.sweepbench.boards.parse;

import java.util.regex.Pattern;

/** Each cell of a text is kept as one character, its symbol. A cell that is written as one character is its own symbol. */
final class Symbols {
    // Any other cell gets a control character, which nobody types.
    static final char MINUS_ONE = '\u0011';
    static final char MINUS_TWO = '\u0012';
    static final char EMPTY = '\u0013';
    static final char OTHER_NUMBER = '\u0014';
    static final char WORD = '\u0015';

    static final String INTEGERS = "0123456789" + MINUS_ONE + MINUS_TWO;
    static final String MARKS = "*.# ";
    static final String LETTERS = "MEBXmebx";

    /** The symbols that are cells in some format. */
    static final String CELLS = INTEGERS + MARKS + LETTERS + "cC";

    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d{1,9}(?:[.,]\\d{0,30})?(?:[eE][-+]?\\d{1,3})?");

    private Symbols() {}

    /** A cell that stands between separators. Spreadsheets and numpy may write an integer as {@code -1.0}. */
    static char of(String token) {
        if (token.length() < 2) {
            return token.isEmpty() ? EMPTY : token.charAt(0);
        }
        if (token.equals("-1")) {
            return MINUS_ONE;
        }
        if (!NUMBER.matcher(token).matches()) {
            return WORD;
        }
        double value = Double.parseDouble(token.replace(',', '.'));
        if (value != Math.rint(value) || value < -2 || value > 9) {
            return OTHER_NUMBER;
        }
        return value == -2 ? MINUS_TWO : value == -1 ? MINUS_ONE : (char) ('0' + (int) value);
    }

    static boolean isStray(int symbol) {
        return symbol == WORD || symbol == OTHER_NUMBER;
    }

    /** Whether a text reads as words: it has two different letters, and not only those of a LeetCode matrix. */
    static boolean isProse(String text) {
        return text.chars().anyMatch(c -> Character.isLetter(c) && LETTERS.indexOf(c) < 0)
                && text.chars().filter(Character::isLetter).distinct().limit(2).count() == 2;
    }
}
