package org.sweepbench.boards.parse;

import static org.sweepbench.platform.message.BadInputException.atLine;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.Text;

/**
 * The maps of MovingAI's pathfinding benchmarks: the lines {@code type octile}, {@code height H}, {@code width W} and
 * {@code map}, and then a character for each cell.
 */
final class MovingAiMap {
    private static final Pattern SIDE = Pattern.compile("(?i)(height|width)\\s++(.*+)");
    private static final String OPEN = ".GS"; // ground, ground and swamp
    private static final String WALLS = "@OTW"; // out of bounds, out of bounds, trees and water

    private final List<Row> rows = new ArrayList<>();
    private int height;
    private int width;
    private int lineNumber;

    static Draft read(BufferedReader text) throws IOException {
        MovingAiMap map = new MovingAiMap();
        boolean inHeader = true;
        for (String raw = text.readLine(); raw != null; raw = text.readLine()) {
            String line = raw.strip();
            map.lineNumber++;
            if (inHeader) {
                inHeader = !line.equalsIgnoreCase("map");
                map.readHeader(line);
            } else if (!line.isEmpty()) {
                map.readRow(line);
            }
        }
        BadInputException.require(!map.rows.isEmpty(), "the map has no rows below a line that says 'map'");
        if (map.rows.size() < map.height) {
            throw atLine(
                    map.lineNumber,
                    "the map ends after " + Text.count(map.rows.size(), "row") + ", but its height is " + map.height);
        }
        return new Draft(1, Format.WALLS, map.rows, null, null);
    }

    private void readHeader(String line) {
        Matcher side = SIDE.matcher(line);
        if (!side.matches()) {
            return;
        }
        if (!side.group(2).matches("0*+[1-9]\\d{0,8}")) {
            throw atLine(
                    lineNumber,
                    "the " + side.group(1) + " is " + Text.quote(side.group(2)) + ", not a number of cells");
        }
        if (side.group(1).equalsIgnoreCase("height")) {
            height = Integer.parseInt(side.group(2));
        } else {
            width = Integer.parseInt(side.group(2));
        }
        BoardParser.checkCells((long) height * width);
    }

    private void readRow(String line) {
        BadInputException.require(height > 0 && width > 0, "the map does not give its height and width above its rows");
        if (rows.size() == height) {
            throw atLine(lineNumber, "the map goes on past its height of " + height);
        }
        if (line.length() != width) {
            throw atLine(
                    lineNumber, "this row has " + Text.count(line.length(), "cell") + ", but the width is " + width);
        }
        char[] cells = line.toCharArray();
        for (int col = 0; col < cells.length; col++) {
            char terrain = Character.toUpperCase(cells[col]);
            boolean open = OPEN.indexOf(terrain) >= 0;
            if (!open && WALLS.indexOf(terrain) < 0) {
                throw new Row(lineNumber)
                        .faultAt(
                                col,
                                Text.quote(String.valueOf(cells[col])) + " is neither open (" + OPEN + ") nor a wall ("
                                        + WALLS + ")");
            }
            cells[col] = open ? '0' : '1';
        }
        rows.add(Row.ofCharacters(lineNumber, new String(cells), false));
    }
}
