package org.sweepbench.boards.parse;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads lines of separated cells, as spreadsheets save them. A blank line is a row with no cell. */
final class TableReader {
    private static final int SHORT_LINE = 200;

    private TableReader() {}

    static List<Row> read(Reader text, char delimiter, boolean letters) throws IOException {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(delimiter != ' ')
                .setTrailingData(true)
                .get();
        List<Row> rows = new ArrayList<>();
        try (CSVParser parser = format.parse(new PlainCharacters(text, true))) {
            int line = 1;
            try {
                for (CSVRecord record : parser) {
                    rows.add(row(line, Arrays.asList(record.values()), delimiter, letters));
                    line = (int) parser.getCurrentLineNumber() + 1;
                }
            } catch (UncheckedIOException e) {
                throw Unreadable.at(line, "a quote is never closed");
            }
        }
        return rows;
    }

    private static Row row(int line, List<String> fields, char delimiter, boolean letters) {
        List<String> tokens = new ArrayList<>(fields.size());
        Row row = new Row(line);
        if (Row.isFence(fields.get(0))) {
            return row;
        }
        for (String field : fields) {
            String token = unquoted(field.strip());
            if (!token.isEmpty() || (delimiter != ' ' && !tokens.isEmpty())) {
                tokens.add(token);
            } else if (delimiter != ' ') {
                row.indent++;
            }
        }
        while (!tokens.isEmpty() && tokens.get(tokens.size() - 1).isEmpty()) {
            tokens.remove(tokens.size() - 1);
        }
        tokens.forEach(token -> row.addToken(token, letters));
        if (!tokens.isEmpty()) {
            row.index = wholeNumber(tokens.get(0));
            row.countsUp = countsUp(tokens) || (row.index < 0 && countsUp(tokens.subList(1, tokens.size())));
            row.sizeNumbers = tokens.size() <= 3 ? SizeLine.parse(String.join(" ", tokens)) : List.of();
            row.prose = row.words() > 0
                    && Row.isProse(String.join("", tokens.subList(0, Math.min(tokens.size(), SHORT_LINE))));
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
