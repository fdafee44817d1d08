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
 * Reads the two kinds of map that give their size in a header. MovingAI's has lines such as {@code height 4}, and its
 * rows follow the line {@code map}. A RAWVF replay has lines such as {@code Height: 4}, then rows of {@code *} and
 * {@code 0}, and then events; its {@code Board:} and {@code Events:} lines can be missing.
 */
final class HeadedMap {
    private static final Pattern ENTRY = Pattern.compile("(?i)(width|height|mines)[\\s:]++(.*+)");

    private final Map<String, Integer> header = new HashMap<>();
    private final List<Row> rows = new ArrayList<>();
    private int lineNumber;

    Draft read(BufferedReader text, Layout layout) throws IOException {
        boolean replay = layout == Layout.RAWVF;
        boolean inRows = false;
        for (String raw = text.readLine(); raw != null; raw = text.readLine()) {
            String line = raw.strip();
            lineNumber++;
            if (!inRows && !(replay && line.matches("[*0]++"))) {
                readEntry(line);
                inRows = line.equalsIgnoreCase(replay ? "Board:" : "map");
            } else if (replay && (line.contains(" ") || line.contains(":"))) {
                break;
            } else if (!line.isEmpty()) {
                inRows = true;
                rows.add(new Row(lineNumber, "").addEach(line));
                match("width", line.length(), "this row has", "cell");
            }
        }
        BadInputException.require(
                !rows.isEmpty(),
                replay ? "the replay has no board" : "the map has no rows below a line that says 'map'");
        Draft draft = new Draft(layout, rows);
        match("height", rows.size(), "the board has", "row");
        if (header.containsKey("mines")) {
            match("mines", draft.stars(), "the board has", "mine");
        }
        return draft;
    }

    private void readEntry(String line) {
        Matcher entry = ENTRY.matcher(line);
        if (entry.matches()) {
            String key = entry.group(1).toLowerCase(Locale.ROOT);
            if (!entry.group(2).matches("\\d{1,9}")) {
                throw atLine(
                        lineNumber,
                        "the header's " + key + " is " + Text.quote(entry.group(2)) + ", not a whole number");
            }
            header.put(key, Integer.valueOf(entry.group(2)));
            BoardParser.checkCells((long) header.getOrDefault("width", 1) * header.getOrDefault("height", 1));
        }
    }

    private void match(String key, long found, String subject, String noun) {
        Integer given = header.get(key);
        if (given == null) {
            throw new BadInputException("the header does not give the " + key + " above the rows");
        }
        if (given != found) {
            throw atLine(
                    rows.get(rows.size() - 1).line,
                    subject + " " + Text.count(found, noun) + ", but the header says " + key + " " + given);
        }
    }
}
