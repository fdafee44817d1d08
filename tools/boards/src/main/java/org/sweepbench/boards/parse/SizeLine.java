package org.sweepbench.boards.parse;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A line above a map that gives its size: one side, or two in either order, perhaps followed by the mine count. */
final class SizeLine {
    private static final Pattern FORM =
            Pattern.compile("\\s*([1-9]\\d{0,8})(?:\\s*[xX×,;\\s]\\s*([1-9]\\d{0,8})(?:[,;\\s]+(\\d{1,9}))?)?\\s*");
    private static final int LONGEST = 60;

    private SizeLine() {}

    /** Its numbers, or none if the text is no such line. */
    static List<Integer> parse(String text) {
        Matcher match = FORM.matcher(text);
        if (text.length() > LONGEST || !match.matches()) {
            return List.of();
        }
        return IntStream.rangeClosed(1, 3)
                .mapToObj(match::group)
                .filter(Objects::nonNull)
                .map(Integer::valueOf)
                .toList();
    }

    static boolean matches(List<Integer> numbers, int rows, int cols) {
        int first = numbers.get(0);
        int second = numbers.get(Math.min(1, numbers.size() - 1));
        return (first == rows && second == cols) || (first == cols && second == rows);
    }
}
