package org.sweepbench.boards.parse;

import static org.sweepbench.platform.message.BadInputException.atLine;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.Text;

/**
 * RAWVF replays: {@code Key: value} lines, rows in which {@code *} is a mine and {@code 0} is safe, and then events. The
 * {@code Board:} and {@code Events:} lines can be missing.
 */
final class Rawvf {
    private static final Pattern HEADER = Pattern.compile("(?i)(Width|Height|Mines)\\s*:\\s*(.*)");
    private static final Pattern ROW = Pattern.compile("[*0]++");

    private final Map<String, Integer> header = new HashMap<>();
    private final List<Row> rows = new ArrayList<>();

    static Draft read(BufferedReader text) throws IOException {
        Rawvf replay = new Rawvf();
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
                replay.match("Width", line.length(), number, "this row has", "cell");
                replay.rows.add(Row.ofCharacters(number, line, false));
            }
        }
        return replay.checked();
    }

    private void readHeader(int number, String line) {
        Matcher entry = HEADER.matcher(line);
        if (entry.matches()) {
            if (!entry.group(2).matches("\\d{1,9}")) {
                throw atLine(number, entry.group(1) + " is " + Text.quote(entry.group(2)) + ", not a whole number");
            }
            header.put(entry.group(1).toLowerCase(Locale.ROOT), Integer.valueOf(entry.group(2)));
            BoardParser.checkCells((long) header.getOrDefault("width", 1) * header.getOrDefault("height", 1));
        }
    }

    private Draft checked() {
        BadInputException.require(!rows.isEmpty(), "the replay has no board");
        int last = rows.get(rows.size() - 1).line;
        long mines = new Cells(rows).stars();
        match("Height", rows.size(), last, "the board ends after", "row");
        if (header.containsKey("mines")) {
            match("Mines", mines, last, "the board has", "mine");
        }
        return Draft.ofMap(rows);
    }

    private void match(String key, long found, int line, String subject, String noun) {
        Integer given = header.get(key.toLowerCase(Locale.ROOT));
        if (given == null) {
            throw new BadInputException(
                    "the replay does not give its " + key.toLowerCase(Locale.ROOT) + " above its board");
        }
        if (given != found) {
            throw atLine(line, subject + " " + Text.count(found, noun) + ", but " + key + " is " + given);
        }
    }
}
