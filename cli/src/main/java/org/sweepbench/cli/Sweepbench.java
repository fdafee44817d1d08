package org.sweepbench.cli;

import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Shape;
import org.sweepbench.boards.message.BadInputException;
import org.sweepbench.boards.message.Text;
import org.sweepbench.runner.RunFailedException;
import org.sweepbench.runner.WrongSolutionException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The tool's entry point: it wires the commands together, and turns their failures into one line and an exit status. */
@Command(
        name = "sweepbench",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        usageHelpWidth = 100,
        versionProvider = Sweepbench.Version.class,
        description = "Compares the ways to reveal a Minesweeper opening.",
        footer = {
            "%nExamples:",
            "  sweepbench compare",
            "  sweepbench duel bfs-deque dfs-stack",
            "  sweepbench reveal board.txt --click 1,4",
            "  sweepbench check MySolution.java",
            "  sweepbench playground",
            "%nExit status: 0 done, 1 a verdict against, 2 bad input or usage, 3 the run itself failed."
        })
public final class Sweepbench {
    static final int DONE = 0;
    static final int VERDICT_AGAINST = 1;
    static final int BAD_INPUT = 2;
    static final int FAILED = 3;
    static final int UNDECIDED = 4;

    private Sweepbench() {}

    public static void main(String[] args) {
        System.setProperty("java.awt.headless", "true");
        System.exit(run(Terminal.system(), args));
    }

    static CommandLine commands(Terminal terminal) {
        return new CommandLine(new Sweepbench())
                .addSubcommand(new CompareCommand(terminal))
                .addSubcommand(new DuelCommand(terminal))
                .addSubcommand(new ReportCommand(terminal))
                .addSubcommand(new RevealCommand(terminal))
                .addSubcommand(new StatsCommand(terminal))
                .addSubcommand(new GenerateCommand(terminal))
                .addSubcommand(new CheckCommand(terminal))
                .addSubcommand(new PlaygroundCommand(terminal))
                .registerConverter(Cell.class, plainly(Sweepbench::cell))
                .registerConverter(Size.class, plainly(Size::parse))
                .registerConverter(Shape.class, plainly(Shape::named))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setParameterExceptionHandler((e, given) -> usage(terminal, e))
                .setExecutionExceptionHandler((e, command, parsed) -> failure(terminal, e));
    }

    static int run(Terminal terminal, String... args) {
        try {
            int status = commands(terminal).execute(args.length == 0 ? new String[] {"--help"} : args);
            terminal.out().flush();
            if (terminal.bytes().checkError()) {
                terminal.error("standard output could not be written");
                return FAILED;
            }
            return args.length == 0 ? BAD_INPUT : status;
        } catch (OutOfMemoryError e) {
            long megabytes = Runtime.getRuntime().maxMemory() >> 20;
            String larger = "-Xmx" + Math.max(2, megabytes / 512 + 1) + "g";
            terminal.error("a heap of " + megabytes + " MB is too small for this; set a larger one, as in java "
                    + larger + " -jar sweepbench.jar, or JAVA_OPTS=" + larger + " ./sweepbench");
            return FAILED;
        } catch (Error e) {
            terminal.error("failed: " + e); // left to the JVM, it would exit with 1, which means a verdict
            return FAILED;
        }
    }

    private static int usage(Terminal terminal, ParameterException e) {
        List<String> suggestions =
                e instanceof UnmatchedArgumentException unmatched ? unmatched.getSuggestions() : List.of();
        terminal.error(e.getMessage()
                + (suggestions.isEmpty() ? "" : "; did you mean " + String.join(" or ", suggestions) + "?")
                + " (see " + e.getCommandLine().getCommandSpec().qualifiedName() + " --help)");
        return BAD_INPUT;
    }

    private static int failure(Terminal terminal, Exception e) {
        if (e.getCause() instanceof OutOfMemoryError outOfMemory) {
            throw outOfMemory;
        }
        if (e instanceof WrongSolutionException wrong) {
            terminal.out().print(wrong.explanation());
            terminal.error(wrong.getMessage());
            return VERDICT_AGAINST;
        }
        if (e instanceof InvalidPathException path) {
            terminal.error(path.getInput() + ": this name cannot be opened; if it is not ASCII, set LC_ALL=C.UTF-8");
            return BAD_INPUT;
        }
        terminal.error(
                e instanceof BadInputException || e instanceof RunFailedException ? e.getMessage() : "failed: " + e);
        return e instanceof BadInputException ? BAD_INPUT : FAILED;
    }

    private static Cell cell(String text) {
        Matcher match = Pattern.compile("[\\s(\\[]*(-?\\d{1,9})\\s*,\\s*(-?\\d{1,9})[\\s)\\]]*")
                .matcher(text);
        if (!match.matches()) {
            throw new IllegalArgumentException(Text.quote(text) + " is not a cell; write ROW,COL, counting from 0");
        }
        return new Cell(Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2)));
    }

    /** Lets a parser's own message stand, without picocli's mention of Java types. */
    private static <T> CommandLine.ITypeConverter<T> plainly(Function<String, T> parser) {
        return text -> {
            try {
                return parser.apply(text);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(e.getMessage());
            }
        };
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"sweepbench " + Sweepbench.class.getPackage().getImplementationVersion()};
        }
    }
}
