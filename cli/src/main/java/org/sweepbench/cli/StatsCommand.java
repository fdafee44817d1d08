package org.sweepbench.cli;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.sweepbench.Minesweeper;
import org.sweepbench.board.Openings;
import org.sweepbench.cli.format.Board;
import org.sweepbench.cli.io.BadInputException;
import org.sweepbench.cli.io.Json;
import org.sweepbench.cli.io.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "stats",
        description = {
            "Counts a board's mines, openings and 3BV.",
            "3BV is the fewest clicks that clear a board. Revealed cells count as zeros."
        },
        footer = {
            "%nExamples:",
            "  sweepbench stats game.mbf replay.rawvf",
            "  sweepbench stats contest.in --pick all --json"
        })
final class StatsCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "The boards, or - for standard input.")
    private List<String> files = new ArrayList<>();

    @Option(names = "--json", description = "Print a JSON object for each board, one to a line.")
    private boolean json;

    @Mixin
    private BoardOptions boardOptions;

    StatsCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    record Stats(String file, int rows, int cols, long mines, int openings, long largestOpening, long bbbv) {
        static Stats of(Board board) {
            int[][] field = board.field();
            Openings openings = Openings.of(field);
            long mines = Arrays.stream(field)
                    .flatMapToInt(Arrays::stream)
                    .filter(cell -> cell == Minesweeper.MINE)
                    .count();
            long largest = openings.largest().stream().mapToLong(openings::size).sum();
            return new Stats(
                    board.name(), field.length, field[0].length, mines, openings.count(), largest, openings.bbbv());
        }

        List<String> cells() {
            return Stream.of(file, rows, cols, mines, openings, largestOpening, bbbv)
                    .map(String::valueOf)
                    .toList();
        }
    }

    @Override
    public Integer call() {
        int status = Sweepbench.DONE;
        List<List<String>> table = new ArrayList<>();
        for (String file : files) {
            try {
                for (Board board : boardOptions.readAll(file, terminal)) {
                    Stats stats = Stats.of(board);
                    if (json) {
                        Json.printLine(terminal.out(), stats);
                    } else {
                        table.add(stats.cells());
                    }
                }
            } catch (BadInputException e) {
                terminal.error(e.getMessage());
                status = Sweepbench.BAD_INPUT;
            }
        }
        if (!table.isEmpty()) {
            table.add(0, List.of("file", "rows", "cols", "mines", "openings", "largest opening", "3BV"));
            terminal.out().print(Text.columns(table));
        }
        return status;
    }
}
