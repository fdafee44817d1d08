package org.sweepbench.boards.parse;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.Text;

/**
 * MBF and ABF: a byte each for width and height, two for the mine count, and then an x and a y byte for each mine. People
 * also paste the same bytes as hex, with or without spaces, perhaps below a title.
 */
public final class Mbf {
    public static final int MAX_BYTES = 4 + 2 * 0xffff;
    static final int MAX_HEX_CHARS = 8 * MAX_BYTES;

    private static final int HEADER = 4;
    private static final Pattern HEX = Pattern.compile("[0-9a-fA-F\\s]*+");
    private static final Pattern ONLY_HEX = Pattern.compile("\\w\\w \\w\\w \\w\\w\\b|(?=\\d*+\\w)\\w{8,}+$");
    private static final Pattern BITS_OR_A_LONE_DIGIT = Pattern.compile("\\A[01\\n]*+\\z|\\b\\w\\b");

    private Mbf() {}

    /** Reads a file of {@code length} bytes, which are all given unless there are more than any MBF has. */
    public static List<Board> read(String name, byte[] bytes, long length, ReadOptions options) {
        try {
            return BoardParser.pick(name, List.of(decode(bytes, length)), options);
        } catch (BadInputException e) {
            throw isWhole(bytes) ? e : new NotABoard(String.valueOf(e.getMessage())); // any binary file gets this far
        }
    }

    /** Whether the bytes are as many as their header says. */
    private static boolean isWhole(byte[] bytes) {
        return bytes.length >= HEADER && bytes[0] != 0 && bytes[1] != 0 && bytes.length == promisedLength(bytes);
    }

    /** Whether the bytes are whole, and their mines fit on their board. That tells an MBF from a picture that starts alike. */
    public static boolean isPossible(byte[] bytes) {
        return isWhole(bytes) && (bytes.length - HEADER) / 2 <= (bytes[0] & 0xff) * (bytes[1] & 0xff);
    }

    /**
     * Hex whose length matches its header, or else hex that no other format would take, so that its fault is named.
     * Unseparated 0s and 1s are walls, even if their length matches by chance.
     */
    static boolean isHex(String text) {
        String hex = hexIn(text);
        String digits = hex.replaceAll("\\s", "");
        boolean whole = digits.length() % 2 == 0 && isWhole(bytesOf(digits));
        return (hex.contains("0") && ONLY_HEX.matcher(hex).lookingAt())
                || (whole && !BITS_OR_A_LONE_DIGIT.matcher(hex).find());
    }

    static Draft fromHex(String text) {
        String digits = hexIn(text).replaceAll("\\s", "");
        BadInputException.require(!digits.isEmpty(), "is not an MBF in hex");
        require(digits.length() % 2 == 0, digits.length() / 2, "the MBF is truncated in the middle of a byte");
        return decode(bytesOf(digits), digits.length() / 2);
    }

    private static Draft decode(byte[] bytes, long length) {
        require(length >= HEADER, length, "the MBF is truncated within its 4-byte header");
        int promised = promisedLength(bytes);
        String sizes = ", or this is no board file: its header promises " + Text.count(promised, "byte")
                + ", and it has " + length;
        require(length >= promised, length, "the MBF is truncated" + sizes);
        require(length == promised, promised, "the MBF should end here" + sizes);
        int cols = bytes[0] & 0xff;
        int rows = bytes[1] & 0xff;
        require(rows > 0 && cols > 0, 0, "the board is empty: its header says " + rows + "x" + cols);
        char[] map = ".".repeat(rows * cols).toCharArray();
        for (int at = HEADER; at < bytes.length; at += 2) {
            int col = bytes[at] & 0xff;
            int row = bytes[at + 1] & 0xff;
            String mine = "the mine at " + row + "," + col;
            require(row < rows && col < cols, at, mine + " is off the " + rows + "x" + cols + " board");
            require(map[row * cols + col] != '*', at, mine + " is listed twice");
            map[row * cols + col] = '*';
        }
        return new Draft(
                Layout.HEX,
                IntStream.range(0, rows)
                        .mapToObj(row -> new Row(1, "").addEach(new String(map, row * cols, cols)))
                        .toList());
    }

    /** The lines of hex digits below any title, or nothing if something else is among them. */
    private static String hexIn(String text) {
        String hex = Layout.lines(text.length() > MAX_HEX_CHARS ? "" : text.replace("\"", ""))
                .dropWhile(line -> Symbols.isProse(line) && !HEX.matcher(line).matches())
                .collect(Collectors.joining("\n"));
        return HEX.matcher(hex).matches() ? hex : "";
    }

    private static byte[] bytesOf(String hex) {
        byte[] bytes = new byte[hex.length() / 2];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) Integer.parseInt(hex.substring(2 * i, 2 * i + 2), 16);
        }
        return bytes;
    }

    private static int promisedLength(byte[] bytes) {
        return HEADER + 2 * ((bytes[2] & 0xff) << 8 | (bytes[3] & 0xff));
    }

    private static void require(boolean condition, long atByte, String otherwise) {
        BadInputException.require(condition, "byte " + atByte + ": " + otherwise);
    }
}
