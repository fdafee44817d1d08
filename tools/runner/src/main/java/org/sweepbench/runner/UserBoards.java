package org.sweepbench.runner;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.sweepbench.boards.files.BoardFolder;
import org.sweepbench.boards.parse.Board;
import org.sweepbench.boards.parse.NotABoard;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.Text;
import org.sweepbench.results.Task;
import org.sweepbench.runner.forks.RunBoards;
import org.sweepbench.runner.plan.OwnBoard;
import org.sweepbench.solutions.SolutionNames;

/**
 * The boards of {@code compare --board}. They are read and saved one at a time, so a collection may be larger than the heap.
 *
 * @param given files and folders, as the user wrote them
 * @param reader gives the board in a file
 */
public record UserBoards(List<String> given, Function<String, Board> reader) {

    /** Every file that may be read. */
    public List<String> files() {
        return given.stream().flatMap(this::filesOf).toList();
    }

    /** In the order of their shapes' names. A file that only lies in a folder, and does not look like a board, is left out with a warning. */
    List<OwnBoard> saveTo(RunBoards boards, Consumer<String> warnings) throws IOException {
        List<OwnBoard> saved = new ArrayList<>();
        Set<String> leftOut = new HashSet<>();
        for (Map.Entry<String, String> entry : filesByName().entrySet()) {
            String file = entry.getValue();
            try {
                saved.add(save(entry.getKey(), file, boards));
            } catch (NotABoard e) {
                if (given.contains(file) || BoardFolder.isNamedAsABoard(Path.of(file))) {
                    throw e;
                }
                leftOut.add(file);
                warnings.accept("left out " + e.getMessage());
            }
        }
        for (String name : given) {
            BadInputException.require(!filesOf(name).allMatch(leftOut::contains), name + ": holds no board");
        }
        return saved;
    }

    private OwnBoard save(String name, String file, RunBoards boards) throws IOException {
        boolean alone = given.equals(List.of(file));
        Board board = reader.apply(file);
        Task task = boards.add(alone ? Task.USER_BOARD : name, board);
        Stream<String> rows = Arrays.stream(board.field()).map(row -> Preparation.hash(Arrays.toString(row)));
        // A lone board's identity is its rows, as in every stored run, so that a baseline still knows it.
        return new OwnBoard(
                name,
                task.shape(),
                task.size(),
                given.contains(file) ? "" : String.valueOf(Path.of(file).getParent()),
                alone ? rows.toList() : List.of(name, Preparation.hash(rows.toList())));
    }

    /** A file goes by its name, with as many of its folders as tell it from the others. One that is given twice counts once. */
    private SortedMap<String, String> filesByName() {
        Map<Path, String> files = new LinkedHashMap<>();
        files().forEach(file -> files.putIfAbsent(Path.of(file).toAbsolutePath().normalize(), file));
        List<Path> paths = List.copyOf(files.keySet());
        SortedMap<String, String> byName = new TreeMap<>();
        files.forEach((path, file) -> {
            String end = Text.oneLine(
                    SolutionNames.distinctEnd(path, paths).toString().replace(File.separatorChar, '/'));
            String name = end;
            for (int copy = 2; Task.isGenerated(name) || byName.containsKey(name); copy++) {
                name = end + " (" + copy + ")";
            }
            byName.put(name, file);
        });
        return byName;
    }

    private Stream<String> filesOf(String name) {
        if (name.equals("-") || !Files.isDirectory(Path.of(name))) {
            return Stream.of(name);
        }
        // A folder within it is no board, but may be given in its own right.
        return BoardFolder.candidatesIn(Path.of(name)).stream()
                .filter(entry -> !Files.isDirectory(entry)
                        || given.stream().map(Path::of).noneMatch(entry::equals))
                .map(Path::toString);
    }
}
