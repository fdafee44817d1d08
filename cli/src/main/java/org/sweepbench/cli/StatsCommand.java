package org.sweepbench.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.sweepbench.boards.Stats;
import org.sweepbench.boards.parse.Board;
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

    @Override
    public Integer call() {
        int status = Sweepbench.DONE;
        List<Stats> table = new ArrayList<>();
        for (String file : files) {
            try {
                for (Board board : boardOptions.readAll(file, terminal)) {
                    Stats stats = Stats.of(board);
                    if (json) {
                        terminal.printJson(stats);
                    } else {
                        table.add(stats);
                    }
                }
            } catch (RuntimeException | OutOfMemoryError e) {
                status = Math.max(status, Failures.report(terminal, file + ": ", e));
            }
        }
        if (!table.isEmpty()) {
            terminal.out().print(Stats.table(table));
        }
        return status;
    }
}
