package org.sweepbench.boards.parse;

import static org.sweepbench.platform.message.BadInputException.atLine;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Reads lines of separated cells, as spreadsheets save them. A blank line is a row with no cell. */
final class TableReader {
    private static final int LONGEST_TITLE = 200;

    private TableReader() {}

    /** Splits by hand, because this also runs in the browser. A quoted field may hold a line end. */
    static List<Row> read(BufferedReader text, char delimiter, boolean letters) throws IOException {
        List<Row> rows = new ArrayList<>();
        List<String> fields = new ArrayList<>();
        StringBuilder field = new StringBuilder();
        boolean quoted = false;
        int number = 0;
        int rowStart = 1;
        for (String line = text.readLine(); line != null; line = text.readLine()) {
            for (char c : (line.replace('\t', ' ') + delimiter).toCharArray()) {
                if (c == '"' && (quoted || field.length() == 0)) {
                    quoted = !quoted;
                } else if (c == delimiter && !quoted) {
                    fields.add(unquoted(field.toString().strip()));
                    field.setLength(0);
                } else if (c != ' ' || field.length() > 0) {
                    field.append(c);
                }
            }
            number++;
            if (!quoted) {
                fields.removeIf(token -> delimiter == ' ' && token.isEmpty());
                rows.add(row(rowStart, fields, letters));
                fields.clear();
                rowStart = number + 1;
            }
        }
        if (quoted) {
            throw atLine(rowStart, "a quote is never closed");
        }
        return rows;
    }

    private static Row row(int line, List<String> fields, boolean letters) {
        Row row = new Row(line);
        int end = fields.size();
        while (end > 0 && fields.get(end - 1).isEmpty()) {
            end--;
        }
        if (end > 0) {
            row.indent = (int) fields.stream().takeWhile(String::isEmpty).count();
            List<String> tokens = fields.subList(row.indent, end);
            tokens.forEach(token -> row.addToken(token, letters));
            row.index = wholeNumber(tokens.get(0));
            row.countsUp = countsUp(tokens) || (row.index < 0 && countsUp(tokens.subList(1, tokens.size())));
            String words = String.join(" ", tokens.subList(0, Math.min(tokens.size(), LONGEST_TITLE)));
            row.sizeNumbers = Row.sizeNumbersOf(words);
            row.weighWords(words);
        }
        return row;
    }

    private static String unquoted(String token) {
        return token.length() > 2 && token.startsWith("'") && token.endsWith("'")
                ? token.substring(1, token.length() - 1)
                : token;
    }

    private static boolean countsUp(List<String> tokens) {
        int first = tokens.size() < 2 ? -1 : wholeNumber(tokens.get(0));
        return (first == 0 || first == 1)
                && IntStream.range(1, tokens.size()).allMatch(i -> wholeNumber(tokens.get(i)) == first + i);
    }

    private static int wholeNumber(String token) {
        boolean digits =
                !token.isEmpty() && token.length() < 10 && token.chars().allMatch(c -> c >= '0' && c <= '9');
        return digits ? Integer.parseInt(token) : -1;
    }
}
