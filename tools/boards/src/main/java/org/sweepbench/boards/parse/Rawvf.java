package org.sweepbench.boards.parse;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepbench.boards.message.Text;

/**
 * RAWVF replays: {@code Key: value} lines, rows in which {@code *} is a mine and {@code 0} is safe, and then events. The
 * {@code Board:} and {@code Events:} lines can be missing.
 */
final class Rawvf {
    private static final Pattern HEADER = Pattern.compile("(?i)(Width|Height|Mines)\\s*:\\s*(.*)");
    private static final Pattern ROW = Pattern.compile("[*0]++");

    private final Map<String, Integer> header = new HashMap<>();
    private final List<Row> rows = new ArrayList<>();
    private long mines;

    private Rawvf() {}

    static Draft read(Source source) throws IOException {
        Rawvf replay = new Rawvf();
        try (BufferedReader text = source.text()) {
            int number = 0;
            boolean inBoard = false;
            for (String raw = text.readLine(); raw != null; raw = text.readLine()) {
                String line = raw.strip();
                number++;
                if (!inBoard && !ROW.matcher(line).matches()) {
                    replay.readHeader(number, line);
                    inBoard = line.equalsIgnoreCase("Board:");
                } else if (line.contains(" ") || line.contains(":")) {
                    break;
                } else if (!line.isEmpty()) {
                    inBoard = true;
                    replay.readRow(number, line);
                }
            }
        }
        return replay.checked();
    }

    private void readHeader(int number, String line) {
        Matcher entry = HEADER.matcher(line);
        if (entry.matches()) {
            if (!entry.group(2).matches("\\d{1,9}")) {
                throw Unreadable.at(
                        number, entry.group(1) + " is " + Text.quote(entry.group(2)) + ", not a whole number");
            }
            header.put(entry.group(1).toLowerCase(Locale.ROOT), Integer.valueOf(entry.group(2)));
        }
        if ((long) header.getOrDefault("width", 1) * header.getOrDefault("height", 1) > BoardReader.MAX_CELLS) {
            throw Unreadable.tooLarge();
        }
    }

    private void readRow(int number, String line) {
        if (rows.size() == required("height")) {
            throw Unreadable.at(number, "the board has more rows than its Height of " + rows.size());
        }
        if (line.length() != required("width")) {
            throw Unreadable.at(
                    number,
                    "this row has " + Text.count(line.length(), "cell") + ", but Width is " + required("width"));
        }
        Row row = new Row(number);
        line.chars().forEach(c -> row.add(Symbols.ofCharacter((char) c, false), () -> Character.toString(c)));
        mines += line.chars().filter(c -> c == '*').count();
        rows.add(row);
    }

    private Draft checked() {
        if (rows.isEmpty()) {
            throw new Unreadable("the replay has no board");
        }
        int last = rows.get(rows.size() - 1).line;
        rows.forEach(Row::checkNoStray);
        if (rows.size() != required("height")) {
            throw Unreadable.at(
                    last,
                    "the board ends after " + Text.count(rows.size(), "row") + ", but Height is " + required("height"));
        }
        if (header.containsKey("mines") && required("mines") != mines) {
            throw Unreadable.at(
                    last, "the board has " + Text.count(mines, "mine") + ", but Mines is " + required("mines"));
        }
        return Draft.ofField(new Cells(rows).toBoard("", Format.MAP, true).field());
    }

    private int required(String key) {
        Integer value = header.get(key);
        if (value == null) {
            throw new Unreadable("the replay does not give its " + key + " above its board");
        }
        return value;
    }
}
