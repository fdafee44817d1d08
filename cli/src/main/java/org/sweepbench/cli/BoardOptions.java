package org.sweepbench.cli;

import static org.sweepbench.platform.message.BadInputException.require;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.boards.files.BoardReader;
import org.sweepbench.boards.parse.Board;
import org.sweepbench.boards.parse.Format;
import org.sweepbench.boards.parse.ReadOptions;
import org.sweepbench.platform.message.Text;
import picocli.CommandLine.Option;

/** The options of every command that reads a board. They are needed only where a file is ambiguous. */
final class BoardOptions {
    @Option(
            names = "--format",
            paramLabel = "F",
            order = 90,
            description = "Read the board as: ${COMPLETION-CANDIDATES}. Default: detect it.")
    private @Nullable Format format;

    @Option(
            names = "--headers",
            paramLabel = "WHICH",
            order = 91,
            description = "The labels around a table: ${COMPLETION-CANDIDATES}.")
    private ReadOptions.@Nullable Headers headers;

    @Option(
            names = "--pick",
            paramLabel = "N",
            order = 92,
            description = "Which of a file's several boards, from 1. stats also takes 'all'.")
    private @Nullable String pick;

    @Option(names = "--join", order = 93, description = "Take rows with blank lines among them as one board.")
    private boolean join;

    /** The file that a board's name stands for, if one was given. Standard input may be a file too. */
    static Stream<Path> fileOf(@Nullable String name) {
        return Stream.ofNullable(name).map(given -> Path.of(given.equals("-") ? "/dev/stdin" : given));
    }

    List<Board> readAll(String file, Terminal terminal) {
        List<Board> boards = BoardReader.read(file, terminal.in(), new ReadOptions(format, headers, picked(), join));
        boards.forEach(board -> board.warning().ifPresent(warning -> terminal.warn(file + ": " + warning)));
        return boards;
    }

    Board readOne(String file, Terminal terminal) {
        require(picked() != ReadOptions.ALL, "this command takes one board, so --pick needs its number");
        return readAll(file, terminal).get(0);
    }

    private int picked() {
        if (pick == null) {
            return ReadOptions.ONLY;
        }
        require(
                pick.matches("all|[1-9]\\d{0,8}"),
                "--pick takes a board's number, from 1, or 'all'; not " + Text.quote(pick));
        return pick.equals("all") ? ReadOptions.ALL : Integer.parseInt(pick);
    }
}
