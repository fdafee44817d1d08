package org.sweepbench.cli;

import java.awt.AWTError;
import java.awt.Desktop;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.checker.Checker;
import org.sweepbench.checker.worker.Budget;
import org.sweepbench.platform.files.OutputFiles;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.Text;
import org.sweepbench.playground.Playground;
import org.sweepbench.playground.PlaygroundPage;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "playground",
        description = {
            "Writes a page that races the real strategies step by step, and opens it.",
            "The page is one file that needs no server and no network. It shows boards of up to 128x128."
        },
        footer = {
            "%nExamples:",
            "  sweepbench playground",
            "  sweepbench playground --board game.mbf --strategy scanline,bitboard --out lesson.html",
            "  sweepbench playground --with MySolution.java",
            "  sweepbench playground --predict dfs-stack --out homework.html",
            "  sweepbench playground --pictures slides"
        })
final class PlaygroundCommand implements Callable<Integer> {
    private static final Path DEFAULT_PAGE = Path.of("playground.html");

    private final Terminal terminal;

    @Option(names = "--board", paramLabel = "FILE", description = "Start on this board, in its largest opening.")
    private @Nullable String boardFile;

    @Option(
            names = "--strategy",
            split = ",",
            paramLabel = "NAME",
            description = "Start with these strategies, up to four. parallel cannot run in a page.")
    private List<String> strategies = new ArrayList<>();

    @Option(
            names = "--with",
            paramLabel = "FILE.java",
            description =
                    "Add your own solution as a lane, recorded on the given board and the small presets. If it is wrong, start on the smallest board that shows that. Up to three.")
    private List<Path> solutionFiles = new ArrayList<>();

    @Option(
            names = "--predict",
            paramLabel = "NAME",
            description =
                    "Open the page on questions about this classic's next step: bfs-deque, dfs-recursive, dfs-stack or union-find.")
    private @Nullable String predicted;

    @Option(names = "--out", paramLabel = "FILE.html", description = "Where to write. Default: playground.html.")
    private @Nullable Path out;

    @Option(
            names = "--pictures",
            paramLabel = "DIR",
            description = "In place of the page, write an SVG of each strategy's visiting order.")
    private @Nullable Path pictures;

    @Mixin
    private BoardOptions boardOptions;

    @Mixin
    private SolutionOptions solution;

    @Mixin
    private TrustOption trust;

    PlaygroundCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        BadInputException.require(
                pictures == null || (out == null && solutionFiles.isEmpty() && predicted == null),
                "--pictures writes no page, so it does not go with --out, --with or --predict");
        Playground playground = new Playground(
                boardFile == null ? null : boardOptions.readOne(boardFile, terminal), strategies, predicted);
        Path file = Objects.requireNonNullElse(out, DEFAULT_PAGE);
        solution.checkOutputs(
                pictures == null ? List.of(file) : playground.pictureFiles(pictures),
                Stream.concat(BoardOptions.fileOf(boardFile), solutionFiles.stream()));
        if (pictures != null) {
            int count = playground.writePictures(pictures, terminal::warn);
            terminal.err()
                    .println("wrote " + Text.count(count, "picture") + " in " + Text.oneLine(pictures.toString()));
            return Sweepbench.DONE;
        }
        if (out == null) {
            OutputFiles.checkOurs(
                    file, OutputFiles.startOf(file).contains(PlaygroundPage.SIGNATURE), "name the page with --out");
        }
        playground.writePage(
                file,
                solutionFiles,
                classes -> new Checker(solution.compiler(trust.given, classes), false, Budget.FULL),
                terminal::warn);
        terminal.err().println("wrote " + Text.oneLine(file.toString()) + ", which opens in any recent browser");
        if (terminal.interactive()) {
            openOnDesktop(file);
        }
        return Sweepbench.DONE;
    }

    /** Where there is no desktop, the file's name has been printed, and that must do. */
    private void openOnDesktop(Path file) {
        System.clearProperty("java.awt.headless");
        try {
            if (Desktop.isDesktopSupported()) {
                Desktop.getDesktop().browse(file.toUri());
            }
        } catch (IOException | UnsupportedOperationException | LinkageError | AWTError e) {
            terminal.warn("no browser could be started, so open the file yourself");
        }
    }
}
