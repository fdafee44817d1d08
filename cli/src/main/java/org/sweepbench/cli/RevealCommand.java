package org.sweepbench.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.Strategies;
import org.sweepbench.board.Cell;
import org.sweepbench.boards.draw.PngPicture;
import org.sweepbench.boards.draw.Scene;
import org.sweepbench.boards.draw.TerminalPicture;
import org.sweepbench.boards.files.BoardWriter;
import org.sweepbench.boards.parse.Board;
import org.sweepbench.platform.files.OutputFiles;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.Text;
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
        OutputFiles.check(
                Stream.ofNullable(png).toList(), BoardOptions.fileOf(file).toList());
        Board board = boardOptions.readOne(file, terminal);
        Scene scene = BadInputException.ifRefused(file + ": ", () -> Scene.after(clicks, board, strategy, withBorder));
        if (png != null) {
            OutputFiles.write(png, out -> PngPicture.write(scene, out));
        }
        if (json) {
            printJson(scene);
        } else {
            printBoard(scene);
            String border = withBorder
                    ? ", with a border of " + Text.count(scene.border().cardinality(), "number")
                    : "";
            terminal.err().println("revealed " + Text.count(scene.revealed(), "cell") + border);
        }
        return Sweepbench.DONE;
    }

    private void printJson(Scene scene) {
        Map<String, Object> result = new LinkedHashMap<>();
        result.put("revealed", scene.revealed());
        result.put("field", scene.field());
        if (withBorder) {
            result.put(
                    "border",
                    scene.borderCells()
                            .map(cell -> new int[] {cell.row(), cell.col()})
                            .iterator());
        }
        terminal.printJson(result);
    }

    private void printBoard(Scene scene) throws IOException {
        if (!terminal.interactive()) {
            BoardWriter.TEXT.write(scene.field(), terminal.bytes());
            if (withBorder) {
                terminal.out().print("// border:");
                scene.borderCells().forEach(cell -> terminal.out().print(" " + cell));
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
