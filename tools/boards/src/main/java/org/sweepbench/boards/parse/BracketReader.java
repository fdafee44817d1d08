package org.sweepbench.boards.parse;

import static org.sweepbench.platform.message.BadInputException.atLine;

import java.io.IOException;
import java.io.Reader;
import java.io.StreamTokenizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepbench.platform.message.BadInputException;

/**
 * Reads rows in brackets or braces. JSON arrays, Java and Python literals and numpy's print differ only in what a
 * tokenizer passes over, so one grammar takes them all: a board is a list of lists of cells, and whatever stands outside
 * every bracket is ignored.
 *
 * <p>An object, such as {@code reveal --json} prints, gives its "field", "board" or "grid". A text with no list of
 * lists may have a flat list to a line, as {@code Arrays.toString} prints rows.
 */
final class BracketReader {
    private static final Set<String> TYPE_WORDS =
            Set.of("new", "int", "char", "byte", "short", "long", "integer", "character", "string");

    private static final Pattern NUMPY_TYPE = Pattern.compile("(?:np|numpy)\\.\\w++|array");
    private static final Set<String> KEYS = Set.of("field", "board", "grid");

    private final StreamTokenizer tokens;
    private final List<Draft> boards = new ArrayList<>();
    private final List<Row> flatLists = new ArrayList<>();
    private final List<Row> unbracketed = new ArrayList<>(); // for each line, what stands outside every bracket
    private final LeftOut leftOut;
    private boolean hasObject;
    private int openCalls;

    BracketReader(Reader text, LeftOut leftOut) {
        this.leftOut = leftOut;
        tokens = new StreamTokenizer(text);
        tokens.resetSyntax();
        tokens.wordChars('!', 0xff);
        tokens.whitespaceChars(0, ' ');
        "[]{}(),;:=/".chars().forEach(tokens::ordinaryChar);
        tokens.quoteChar('"');
        tokens.quoteChar('\'');
        tokens.ordinaryChar('#');
        tokens.commentChar('#');
        tokens.slashSlashComments(true);
        tokens.slashStarComments(true);
    }

    List<Draft> read() throws IOException {
        int afterWords = 0; // how many of the first flat lists follow a word, as in the title "Example [1]"
        for (int wordLine = 0;
                tokens.nextToken() != StreamTokenizer.TT_EOF;
                wordLine = tokens.ttype == StreamTokenizer.TT_WORD ? tokens.lineno() : 0) {
            if (isOpening()) {
                boolean inTitle = wordLine == tokens.lineno() && afterWords == flatLists.size();
                readOuterList();
                afterWords = inTitle ? flatLists.size() : afterWords;
            } else if (isClosing()) {
                throw atLine(tokens.lineno(), "'" + (char) tokens.ttype + "' closes nothing");
            } else if (tokens.ttype == StreamTokenizer.TT_WORD) {
                addUnbracketed();
            }
        }
        BadInputException.require(
                !(boards.isEmpty() && hasObject),
                "the JSON object has no \"field\", \"board\" or \"grid\" with rows in it");
        int inTitles = boards.isEmpty() && afterWords < flatLists.size() ? afterWords : 0;
        if (boards.isEmpty() && !flatLists.isEmpty()) {
            List<Row> rows = flatLists.subList(inTitles, flatLists.size());
            boards.add(new Draft(rows.get(0).line, Format.BRACKETS, rows, null, null));
        }
        Set<Integer> widths =
                boards.stream().map(board -> board.rows().get(0).width()).collect(Collectors.toSet());
        Stream.concat(flatLists.subList(0, inTitles).stream(), unbracketed.stream())
                .filter(line -> widths.contains(line.width()) && line.words() == 0)
                .forEach(leftOut::add);
        return boards;
    }

    private void addUnbracketed() {
        if (unbracketed.isEmpty() || unbracketed.get(unbracketed.size() - 1).line != tokens.lineno()) {
            unbracketed.add(new Row(tokens.lineno()));
        }
        unbracketed.get(unbracketed.size() - 1).addToken(tokens.sval, false);
    }

    private void readOuterList() throws IOException {
        int line = tokens.lineno();
        List<Row> rows = new ArrayList<>();
        Row loose = new Row(line);
        boolean braces = tokens.ttype == '{';
        for (String previous = null; nextInList(line); previous = tokens.sval) {
            if (braces && tokens.ttype == ':' && previous != null && loose.width() == 1) {
                readObject(line, previous);
                return;
            } else if (isOpening()) {
                rows.add(readRow());
            } else if (tokens.ttype == StreamTokenizer.TT_WORD
                    && TYPE_WORDS.contains(tokens.sval.toLowerCase(Locale.ROOT))) {
                skipArrayBrackets(line);
            } else if (tokens.ttype != ',') {
                addCell(loose);
            }
            if (!rows.isEmpty() && loose.width() > 0) {
                throw atLine(tokens.lineno(), "a value stands outside the rows");
            }
        }
        if (!rows.isEmpty()) {
            boards.add(new Draft(line, Format.BRACKETS, rows, null, null));
        } else if (loose.width() > 0) {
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
        Row row = new Row(tokens.lineno());
        boolean cellDue = true;
        while (nextInList(row.line)) {
            if (isOpening()) {
                throw atLine(tokens.lineno(), "the brackets are nested deeper than a board's two levels");
            }
            if (tokens.ttype != ',') {
                addCell(row);
            } else if (cellDue) {
                row.addToken("", false);
            }
            cellDue = tokens.ttype == ',';
        }
        return row;
    }

    private void addCell(Row row) {
        String token = tokens.sval == null ? String.valueOf((char) tokens.ttype) : tokens.sval;
        if (token.equals("...") || token.equals("…")) {
            throw atLine(
                    tokens.lineno(),
                    "'...' stands for cells that were left out; print the whole array, in"
                            + " numpy with np.set_printoptions(threshold=sys.maxsize)");
        }
        row.addToken(token.length() > 1 ? token.strip() : token, true);
    }

    /** Passes over the {@code []} of {@code new int[] {0, 1}}. */
    private void skipArrayBrackets(int line) throws IOException {
        if (tokens.nextToken() != '[') {
            tokens.pushBack();
        } else if (nextInList(line)) {
            throw atLine(tokens.lineno(), "a row is declared by its length, and its cells are needed");
        }
    }

    /** Moves on, and returns false at the end of the list. */
    private boolean nextInList(int openedAt) throws IOException {
        do {
            if (tokens.nextToken() == StreamTokenizer.TT_EOF) {
                throw atLine(openedAt, "a bracket that opens here is never closed; is the file cut short?");
            }
        } while (skipsNumpyCall());
        return !isClosing();
    }

    /** Passes over what numpy prints around a value, as in {@code np.int64(0)} and {@code array([0, 1], dtype=int8)}. */
    private boolean skipsNumpyCall() throws IOException {
        String word = tokens.ttype == StreamTokenizer.TT_WORD ? tokens.sval : "";
        if (word.length() > 4 && NUMPY_TYPE.matcher(word).matches()) {
            openCalls++;
            return tokens.nextToken() == '(';
        }
        if (openCalls > 0 && word.equals("dtype")) {
            return tokens.nextToken() == '=' && tokens.nextToken() != StreamTokenizer.TT_EOF;
        }
        boolean closesCall = openCalls > 0 && tokens.ttype == ')';
        openCalls -= closesCall ? 1 : 0;
        return closesCall;
    }

    private boolean isOpening() {
        return tokens.ttype == '[' || tokens.ttype == '{';
    }

    private boolean isClosing() {
        return tokens.ttype == ']' || tokens.ttype == '}';
    }
}
