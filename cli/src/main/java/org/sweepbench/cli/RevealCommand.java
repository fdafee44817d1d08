package org.sweepbench.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.sweepbench.Minesweeper;
import org.sweepbench.Strategies;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Fields;
import org.sweepbench.cli.draw.Border;
import org.sweepbench.cli.draw.PngPicture;
import org.sweepbench.cli.draw.Scene;
import org.sweepbench.cli.draw.TerminalPicture;
import org.sweepbench.cli.format.BoardWriter;
import org.sweepbench.cli.io.BadInputException;
import org.sweepbench.cli.io.Json;
import org.sweepbench.cli.io.OutputFiles;
import org.sweepbench.cli.io.Text;
import org.sweepbench.strategy.PreparedField;
import org.sweepbench.strategy.RevealStrategy;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "reveal",
        description = {
            "Clicks on a board and shows the result.",
            "On a terminal it draws the board; piped, it prints rows that read back in."
        },
        footer = {
            "%nExamples:",
            "  echo '[[0,1,-1,1,0]]' | sweepbench reveal - --click 0,0",
            "  sweepbench reveal game.mbf --click 3,4 --click 9,20 --border --png game.png"
        })
final class RevealCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "The board, or - for standard input.")
    private String file = "";

    @Option(
            names = "--click",
            required = true,
            paramLabel = "ROW,COL",
            description = "A cell to click, counting from 0. Repeatable.")
    private List<Cell> clicks = new ArrayList<>();

    @Option(names = "--strategy", paramLabel = "NAME", description = "The strategy. Default: ${DEFAULT-VALUE}.")
    private String strategyName = "adaptive";

    @Option(names = "--border", description = "Also give the numbers that a real game would uncover.")
    private boolean withBorder;

    @Option(names = "--png", paramLabel = "FILE", description = "Also draw the result into this file.")
    private @Nullable Path png;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private BoardOptions boardOptions;

    RevealCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        RevealStrategy strategy = BadInputException.ifRefused("", () -> Strategies.named(strategyName));
        int[][] field = boardOptions.readOne(file, terminal).field();
        Scene scene = new Scene(field, clicks, new Border(field[0].length));
        long revealed = BadInputException.ifRefused(file + ": ", () -> click(strategy, scene));
        if (png != null) {
            OutputFiles.write(png, out -> PngPicture.write(scene, out));
        }
        if (json) {
            printJson(scene, revealed);
        } else {
            printBoard(scene);
            terminal.err()
                    .println("revealed " + Text.count(revealed, "cell")
                            + (withBorder
                                    ? ", with a border of "
                                            + Text.count(scene.border().size(), "number")
                                    : ""));
        }
        return Sweepbench.DONE;
    }

    private long click(RevealStrategy strategy, Scene scene) {
        // The border comes from clicks on a copy, so that the field itself is the chosen strategy's work.
        int[][] copy = withBorder ? Fields.copy(scene.field()) : null;
        PreparedField prepared = strategy.prepare(scene.field());
        long revealed = 0;
        for (Cell click : clicks) {
            revealed += prepared.reveal(click.row(), click.col());
            if (copy != null) {
                scene.border()
                        .addAll(Minesweeper.uncover(copy, click.row(), click.col())
                                .border());
            }
        }
        return revealed;
    }

    private void printJson(Scene scene, long revealed) {
        Map<String, Object> result = new LinkedHashMap<>();
        result.put("revealed", revealed);
        result.put("field", scene.field());
        if (withBorder) {
            result.put(
                    "border",
                    scene.border().stream()
                            .map(cell -> new int[] {cell.row(), cell.col()})
                            .iterator());
        }
        Json.printLine(terminal.out(), result);
    }

    private void printBoard(Scene scene) throws IOException {
        if (!terminal.interactive()) {
            BoardWriter.TEXT.write(scene.field(), terminal.bytes());
            if (withBorder) {
                terminal.out().print("// border:");
                scene.border().stream().forEach(cell -> terminal.out().print(" " + cell));
                terminal.out().println();
            }
        } else if (TerminalPicture.fits(scene)) {
            terminal.out().print(TerminalPicture.draw(scene, terminal.colour()));
        } else if (png == null) {
            terminal.warn("a board of over " + TerminalPicture.MAX_SIDE
                    + " cells a side is not drawn here; use --png FILE, or redirect the output for its rows");
        }
        terminal.out().flush();
    }
}
