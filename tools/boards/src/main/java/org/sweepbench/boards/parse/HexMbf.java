package org.sweepbench.boards.parse;

import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;

/** The bytes of an {@link Mbf} pasted as hex, with or without spaces, perhaps below a title. */
final class HexMbf {
    private static final int MAX_CHARS = 8 * Mbf.MAX_BYTES;
    private static final Pattern HEX_LINE = Pattern.compile("[\\p{XDigit}\\s\"]*+");

    private HexMbf() {}

    /** Hex whose length matches its header, or else hex that no other format would take, so that its fault is named. */
    static boolean isHex(Source source) throws IOException {
        if (source.size() > MAX_CHARS) {
            return false;
        }
        List<String> groups = groups(source);
        String digits = String.join("", groups);
        if (groups.isEmpty()
                || groups.subList(0, groups.size() - 1).stream().anyMatch(group -> group.length() % 2 != 0)) {
            return false;
        }
        if (digits.length() % 2 == 0 && Mbf.isWhole(HexFormat.of().parseHex(digits))) {
            return true;
        }
        boolean pairsOnALine = groups.size() > 2
                && groups.get(0).length() == 2
                && source.headText().matches("(?s).*\\b\\d\\d \\d\\d \\d.*");
        return digits.contains("0")
                && digits.length() > 2
                && (pairsOnALine || !digits.chars().allMatch(Character::isDigit));
    }

    static Draft read(Source source) throws IOException {
        String digits = source.size() > MAX_CHARS ? "" : String.join("", groups(source));
        if (digits.isEmpty()) {
            throw new Unreadable("is not an MBF in hex");
        }
        if (digits.length() % 2 != 0) {
            throw new Unreadable("byte " + digits.length() / 2 + ": the MBF is truncated in the middle of a byte");
        }
        return Mbf.decode(HexFormat.of().parseHex(digits), digits.length() / 2);
    }

    /** The runs of hex digits below any title, or none if something else is among them. */
    private static List<String> groups(Source source) throws IOException {
        List<String> lines = source.headText(MAX_CHARS)
                .lines()
                .dropWhile(line -> line.isBlank()
                        || (Row.isProse(line) && !HEX_LINE.matcher(line).matches()))
                .toList();
        if (!lines.stream().allMatch(HEX_LINE.asMatchPredicate())) {
            return List.of();
        }
        return lines.stream()
                .flatMap(Pattern.compile("[\\s\"]+")::splitAsStream)
                .filter(group -> !group.isEmpty())
                .toList();
    }
}
