package org.sweepbench.boards.parse;

import static org.sweepbench.platform.message.BadInputException.atLine;

import java.io.IOException;
import java.io.Reader;
import java.io.StreamTokenizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Reads rows in brackets or braces. JSON arrays, Java and Python literals and numpy's print differ only in what a
 * tokenizer passes over, so one grammar takes them all: a board is a list of lists of cells, and whatever stands outside
 * every bracket is ignored.
 *
 * <p>An object, such as {@code reveal --json} prints, gives its "field", "board" or "grid". A text with no list of
 * lists may have a flat list to a line, as {@code Arrays.toString} prints rows. A string is a row of a map.
 */
final class BracketReader {
    private static final Set<String> TYPES =
            Set.of("new", "int", "char", "byte", "short", "long", "integer", "character", "string", "array");
    private static final Set<String> KEYS = Set.of("field", "board", "grid");
    private static final Pattern ONE_CELL = Pattern.compile(".?|[-+]\\d[\\d.]*+|\\d\\.0++");

    private final StreamTokenizer tokens;
    private final List<Draft> boards = new ArrayList<>();
    private final List<Row> flatLists = new ArrayList<>();
    private final Map<Integer, Row> unbracketed = new HashMap<>(); // the words outside every bracket, by line
    private boolean hasObject;

    BracketReader(Reader text) {
        tokens = new StreamTokenizer(text);
        tokens.resetSyntax();
        tokens.wordChars('!', 0xff);
        tokens.whitespaceChars(0, ' ');
        "[]{}(),;:/".chars().forEach(tokens::ordinaryChar);
        tokens.quoteChar('"');
        tokens.quoteChar('\'');
        tokens.ordinaryChar('#');
        tokens.commentChar('#');
        tokens.slashSlashComments(true);
        tokens.slashStarComments(true);
    }

    /** {@code leftOut} gets the numbers of the lines that were left out, but could be rows. */
    List<Draft> read(Set<Integer> leftOut) throws IOException {
        while (tokens.nextToken() != StreamTokenizer.TT_EOF) {
            if (isOpening()) {
                readOuterList();
            } else if (isClosing()) {
                throw atLine(tokens.lineno(), "'" + (char) tokens.ttype + "' closes nothing");
            } else if (tokens.ttype == StreamTokenizer.TT_WORD) {
                unbracketed
                        .computeIfAbsent(tokens.lineno(), line -> new Row(line, ""))
                        .add(tokens.sval);
            }
        }
        if (boards.isEmpty() && hasObject) {
            throw new NotABoard("the JSON object has no \"field\", \"board\" or \"grid\" with rows in it");
        }
        // Flat lists are the rows if nothing else is, apart from any in a title such as "Example [1]".
        List<Row> untitled = flatLists.stream()
                .dropWhile(list -> unbracketed.containsKey(list.line))
                .toList();
        List<Row> outside = new ArrayList<>(boards.isEmpty() ? flatLists : untitled);
        if (boards.isEmpty() && !flatLists.isEmpty()) {
            List<Row> rows = untitled.isEmpty() ? flatLists : untitled;
            boards.add(new Draft(Layout.BRACKETS, rows));
            outside.subList(outside.size() - rows.size(), outside.size()).clear();
            Set<Integer> lines = rows.stream().map(row -> row.line).collect(Collectors.toSet());
            unbracketed.keySet().stream()
                    .filter(line -> lines.contains(line - 1) && !lines.contains(line))
                    .forEach(leftOut::add);
        }
        outside.addAll(unbracketed.values());
        Set<Integer> widths =
                boards.stream().map(board -> board.rows().get(0).width()).collect(Collectors.toSet());
        outside.stream()
                .filter(row -> widths.contains(row.width()) && row.share(Symbols.INTEGERS) > 0.5)
                .forEach(row -> leftOut.add(row.line));
        return boards;
    }

    private void readOuterList() throws IOException {
        int line = tokens.lineno();
        List<Row> rows = new ArrayList<>();
        Row loose = new Row(line, "");
        boolean braces = tokens.ttype == '{';
        boolean named = unbracketed.containsKey(line);
        for (String previous = null; nextInList(line); previous = tokens.sval) {
            if (braces && tokens.ttype == ':' && previous != null && loose.width() + rows.size() == 1) {
                readObject(line, previous);
                return;
            } else if (isOpening()) {
                rows.add(readRow());
            } else if (isString() && loose.width() == 0 && (!rows.isEmpty() || isMapRow(tokens.sval))) {
                rows.add(Splitter.split(tokens.lineno(), tokens.sval, Layout.MAP));
            } else if (tokens.ttype != ',') {
                addCell(loose);
            }
            if (!rows.isEmpty() && loose.width() > 0) {
                throw atLine(tokens.lineno(), "a value stands outside the rows");
            }
        }
        if (!rows.isEmpty()) {
            boards.add(new Draft(Layout.BRACKETS, rows));
        } else if (loose.width() > 0 || (!named && !flatLists.isEmpty())) {
            flatLists.add(loose);
        }
    }

    /** Goes on from the colon after an object's first key. */
    private void readObject(int line, String firstKey) throws IOException {
        hasObject = true;
        String key = firstKey;
        for (int depth = 1; depth > 0; key = tokens.ttype == ':' ? key : String.valueOf(tokens.sval)) {
            if (!nextInList(line)) {
                depth--;
            } else if (tokens.ttype == '[' && KEYS.contains(key.toLowerCase(Locale.ROOT))) {
                readOuterList();
            } else if (isOpening()) {
                depth++;
            }
        }
    }

    private Row readRow() throws IOException {
        Row row = new Row(tokens.lineno(), "");
        boolean cellDue = true;
        while (nextInList(row.line)) {
            if (isOpening()) {
                throw atLine(tokens.lineno(), "the brackets are nested deeper than a board's two levels");
            }
            if (tokens.ttype != ',') {
                addCell(row);
            } else if (cellDue) {
                row.add("");
            }
            cellDue = tokens.ttype == ',';
        }
        return row;
    }

    private void addCell(Row row) {
        String token = tokens.sval == null ? String.valueOf((char) tokens.ttype) : tokens.sval;
        if (!isString() && (token.equals("...") || token.equals("…"))) {
            throw atLine(
                    tokens.lineno(),
                    "'...' stands for cells that were left out; print the whole array, in"
                            + " numpy with np.set_printoptions(threshold=sys.maxsize)");
        }
        row.add(token.length() > 1 ? token.strip() : token);
    }

    /**
     * Moves on, and returns false at the end of the list. It passes over the types around a value, as in
     * {@code new int[] {0, 1}}, {@code np.int64(0)} and {@code array([0, 1], dtype=int8)}.
     */
    private boolean nextInList(int openedAt) throws IOException {
        boolean afterType = false;
        while (tokens.nextToken() != StreamTokenizer.TT_EOF) {
            boolean type = tokens.ttype == StreamTokenizer.TT_WORD && isType(tokens.sval.toLowerCase(Locale.ROOT));
            if (afterType && tokens.ttype == '[') {
                if (tokens.nextToken() != ']') {
                    throw atLine(tokens.lineno(), "a row is declared by its length, and its cells are needed");
                }
            } else if (!type && tokens.ttype != ')' && !(afterType && tokens.ttype == '(')) {
                return !isClosing();
            }
            afterType = type;
        }
        throw atLine(openedAt, "a bracket that opens here is never closed, so the text may be cut short");
    }

    private static boolean isType(String word) {
        return TYPES.contains(word) || word.startsWith("np.") || word.startsWith("numpy.") || word.startsWith("dtype=");
    }

    private static boolean isMapRow(String text) {
        return !ONE_CELL.matcher(text).matches() && !Symbols.isProse(text);
    }

    private boolean isString() {
        return tokens.ttype == '"' || tokens.ttype == '\'';
    }

    private boolean isOpening() {
        return tokens.ttype == '[' || tokens.ttype == '{';
    }

    private boolean isClosing() {
        return tokens.ttype == ']' || tokens.ttype == '}';
    }
}
