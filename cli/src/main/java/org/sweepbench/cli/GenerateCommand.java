package org.sweepbench.cli;

import static org.sweepbench.platform.message.BadInputException.require;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Fields;
import org.sweepbench.board.Shape;
import org.sweepbench.boards.files.BoardWriter;
import org.sweepbench.boards.parse.BoardParser;
import org.sweepbench.platform.files.OutputFiles;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "generate",
        description = "Makes a board: a standard one, any size with a number of mines, or a benchmark shape.",
        footer = {
            "%nExamples:",
            "  sweepbench generate expert --seed 7 --first-click 8,15 --out expert.mbf",
            "  sweepbench generate --size 40x60 --density 12%% --format map",
            "  sweepbench generate --shape critical --size 1024 --out critical.csv"
        })
final class GenerateCommand implements Callable<Integer> {

    /** The standard games. */
    enum Preset {
        BEGINNER(9, 9, 10),
        INTERMEDIATE(16, 16, 40),
        EXPERT(16, 30, 99);

        private final int rows;
        private final int cols;
        private final long mines;

        Preset(int rows, int cols, long mines) {
            this.rows = rows;
            this.cols = cols;
            this.mines = mines;
        }
    }

    private static final Pattern DENSITY = Pattern.compile("\\s*(\\d*[.,]?\\d+)\\s*(%?)\\s*");

    private final Terminal terminal;

    @Parameters(
            arity = "0..1",
            paramLabel = "PRESET",
            description = "beginner (9x9, 10 mines), intermediate (16x16, 40) or expert (16x30, 99).")
    private @Nullable Preset preset;

    @Option(
            names = "--size",
            paramLabel = "N|ROWSxCOLS",
            description = "The size, with one of --mines, --density and --shape.")
    private @Nullable Size size;

    @Option(names = "--mines", paramLabel = "N", description = "Exactly this many mines.")
    private @Nullable Long mines;

    @Option(
            names = "--density",
            paramLabel = "D",
            description = "This share of the cells, as 12%% or 0.12, rounded to a whole number of mines.")
    private @Nullable String density;

    @Option(names = "--shape", paramLabel = "NAME", description = "A benchmark shape, as compare makes it.")
    private @Nullable Shape shape;

    @Option(
            names = "--first-click",
            paramLabel = "ROW,COL",
            description = "Keep this cell and its neighbours free of mines, so that it opens.")
    private @Nullable Cell firstClick;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The same seed gives the same board. Default: a new one, which is printed.")
    private @Nullable Long seed;

    @Option(
            names = "--format",
            paramLabel = "F",
            description = "${COMPLETION-CANDIDATES}. Default: by the extension of --out, else text.")
    private @Nullable BoardWriter format;

    @Option(names = "--out", paramLabel = "FILE", description = "Write here, not to standard output.")
    private @Nullable Path out;

    GenerateCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Size sides = checkedSize();
        Path file = out == null || out.toString().equals("-") ? null : out;
        BoardWriter writer = format != null ? format : file != null ? BoardWriter.forFile(file) : BoardWriter.TEXT;
        writer.checkSize(sides.rows(), sides.cols());
        require(
                writer != BoardWriter.MBF || file != null || !terminal.interactive(),
                "MBF is binary; give --out FILE, or say --format hex");
        long usedSeed = seed != null ? seed : new Random().nextInt(1_000_000_000);
        int[][] field = BadInputException.ifRefused("", () -> make(sides, usedSeed));
        if (file == null) {
            writer.write(field, terminal.bytes());
        } else {
            OutputFiles.write(file, bytes -> writer.write(field, bytes));
        }
        if (seed == null) {
            terminal.bytes().flush();
            terminal.err().println("made with --seed " + usedSeed);
        }
        return Sweepbench.DONE;
    }

    private Size checkedSize() {
        require(
                Stream.of(preset, mines, density, shape)
                                        .filter(Objects::nonNull)
                                        .count()
                                == 1
                        && (preset == null) != (size == null),
                "give either a preset (beginner, intermediate or expert), or --size with one of --mines, --density and --shape");
        require(
                shape == null || firstClick == null,
                "a shape places its own mines, so --first-click does not go with --shape");
        Size sides = preset == null ? Objects.requireNonNull(size) : new Size(preset.rows, preset.cols);
        require(
                sides.cells() <= BoardParser.MAX_CELLS,
                sides.rows() + "x" + sides.cols() + " is past the limit of " + Text.count(BoardParser.MAX_CELLS, "cell")
                        + " for a board file");
        return sides;
    }

    private int[][] make(Size sides, long usedSeed) {
        if (shape != null) {
            return shape.field(sides.rows(), sides.cols(), usedSeed);
        }
        long count = preset != null ? preset.mines : mines != null ? mines : Math.round(share() * sides.cells());
        return firstClick == null
                ? Fields.random(sides.rows(), sides.cols(), count, usedSeed)
                : Fields.random(sides.rows(), sides.cols(), count, usedSeed, firstClick);
    }

    /** The density, from 0 to 1. */
    private double share() {
        String text = Objects.requireNonNull(density);
        String refusal = "--density takes a share from 0 to 1, or a percentage with its sign, such as 12%; not "
                + Text.quote(text);
        Matcher match = DENSITY.matcher(text);
        require(match.matches(), refusal);
        double share = Double.parseDouble(match.group(1).replace(',', '.'))
                / (match.group(2).isEmpty() ? 1 : 100);
        require(share <= 1, refusal);
        return share;
    }
}
