package org.sweepbench.cli;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepbench.bench.harness.UnsafeWarning;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Shape;
import org.sweepbench.checker.worker.Budget;
import org.sweepbench.platform.message.Text;
import org.sweepbench.runner.forks.Profilers;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The tool's entry point: it wires the commands together. */
@Command(
        name = "sweepbench",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        usageHelpWidth = 100,
        description = "Compares the ways to reveal a Minesweeper opening.",
        footer = {
            "%nExamples:",
            "  sweepbench compare",
            "  sweepbench duel bfs-deque dfs-stack",
            "  sweepbench reveal board.txt --click 1,4",
            "  sweepbench check MySolution.java",
            "  sweepbench playground",
            "%nExit status: 0 done, 1 a verdict against, 2 bad input or usage, 3 the run itself failed,%n4 undecided."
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
        UnsafeWarning.quietThisJvm();
        System.exit(run(Terminal.system(), args));
    }

    static CommandLine commands(Terminal terminal) {
        CommandLine tool = new CommandLine(new Sweepbench());
        tool.getCommandSpec()
                .version("sweepbench " + Sweepbench.class.getPackage().getImplementationVersion());
        return tool.addSubcommand(new CompareCommand(terminal, Profilers.USUAL_ITERATION))
                .addSubcommand(new DuelCommand(terminal))
                .addSubcommand(new ReportCommand(terminal))
                .addSubcommand(new RevealCommand(terminal))
                .addSubcommand(new StatsCommand(terminal))
                .addSubcommand(new GenerateCommand(terminal))
                .addSubcommand(new CheckCommand(terminal, Budget.FULL))
                .addSubcommand(new PlaygroundCommand(terminal))
                .registerConverter(Path.class, Path::of) // picocli's own hides why a name is refused
                .registerConverter(Cell.class, plainly(Sweepbench::cell))
                .registerConverter(Size.class, plainly(Size::parse))
                .registerConverter(Shape.class, plainly(Shape::named))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setParameterExceptionHandler((e, given) -> usage(terminal, e))
                .setExecutionExceptionHandler((e, command, parsed) -> Failures.report(terminal, "", e));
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
        } catch (Error e) {
            return Failures.report(terminal, "", e); // left to the JVM, it would exit with 1, which means a verdict
        }
    }

    private static int usage(Terminal terminal, ParameterException e) {
        if (e.getCause() instanceof InvalidPathException name) {
            return Failures.report(terminal, "", name);
        }
        List<String> suggestions =
                e instanceof UnmatchedArgumentException unmatched ? unmatched.getSuggestions() : List.of();
        terminal.error(e.getMessage()
                + (suggestions.isEmpty() ? "" : "; did you mean " + String.join(" or ", suggestions) + "?")
                + " (see " + e.getCommandLine().getCommandSpec().qualifiedName() + " --help)");
        return BAD_INPUT;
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
}
