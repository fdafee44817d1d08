package org.sweepbench.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.board.Shape;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.Text;
import org.sweepbench.reports.DuelText;
import org.sweepbench.results.stats.DuelScore;
import org.sweepbench.runner.Duel;
import org.sweepbench.runner.Progress;
import org.sweepbench.runner.Side;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

@Command(
        name = "duel",
        description = {
            "Races two sides in turns until their ratio is known, and says which is faster.",
            "A side is a contender's name or a FILE.java. The sides may also differ in flags, JDK or build."
        },
        footer = {
            "%nExamples:",
            "  sweepbench duel bfs-deque dfs-stack --shape critical",
            "  sweepbench duel Old.java New.java",
            "  sweepbench duel bfs-deque bfs-deque --b-jvm-arg=-XX:+UseParallelGC",
            "  sweepbench duel adaptive adaptive --a-jar main/benchmarks.jar --fail-if-slower 5",
            "%nWith --fail-if-slower, the exit status is 0 below the limit, 1 above it, and 4 if the time ran out first."
        })
final class DuelCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "A", description = "The side to compare against.")
    private String a = "";

    @Parameters(index = "1", paramLabel = "B", description = "The side that the verdict is about.")
    private String b = "";

    @Option(names = "--shape", paramLabel = "NAME", description = "The shape of the boards. Default: scattered.")
    private @Nullable Shape shape;

    @Option(
            names = "--size",
            paramLabel = "N",
            description = "A side, or ROWSxCOLS. Default: 1000, or less if a solution cannot take that.")
    private @Nullable Size size;

    @Option(names = "--board", paramLabel = "FILE", description = "Race on the largest opening of this board.")
    private @Nullable String boardFile;

    @Option(
            names = "--precision",
            paramLabel = "PERCENT",
            converter = Percent.class,
            description = "How closely to find the ratio. Default: 3.")
    private double precision = 3;

    @Option(
            names = "--max-time",
            paramLabel = "SECONDS",
            description = "When to give up, though never before two rounds. Default: ${DEFAULT-VALUE}.")
    private int maxSeconds = 180;

    @Option(
            names = "--fail-if-slower",
            paramLabel = "PERCENT",
            converter = Percent.class,
            description = "Exit with 0 only if B is surely less than this much slower.")
    private @Nullable Double slowerLimit;

    @Option(names = "--jvm-arg", paramLabel = "ARG", description = "A flag for both sides' JVMs. Repeatable.")
    private List<String> jvmArgs = new ArrayList<>();

    @Option(names = "--a-jvm-arg", paramLabel = "ARG", description = "A flag for A's JVMs. Repeatable.")
    private List<String> jvmArgsOfA = new ArrayList<>();

    @Option(names = "--b-jvm-arg", paramLabel = "ARG", description = "The same for B.")
    private List<String> jvmArgsOfB = new ArrayList<>();

    @Option(names = "--a-java", paramLabel = "PATH", description = "Run A on this java, or on this JDK's.")
    private @Nullable Path javaOfA;

    @Option(names = "--b-java", paramLabel = "PATH", description = "The same for B.")
    private @Nullable Path javaOfB;

    @Option(
            names = "--a-jar",
            paramLabel = "BENCHMARKS_JAR",
            description = "Take A's engine from another build's benchmarks.jar.")
    private @Nullable Path jarOfA;

    @Option(names = "--b-jar", paramLabel = "BENCHMARKS_JAR", description = "The same for B.")
    private @Nullable Path jarOfB;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private TrustOption trust;

    @Mixin
    private BoardOptions boardOptions;

    DuelCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        BadInputException.require(precision > 0 && precision < 100, "--precision must be above 0 and below 100");
        BadInputException.require(maxSeconds >= 1, "--max-time must be at least 1");
        Duel duel = new Duel(
                new Side(a, jvmArgsOfA, javaOfA, jarOfA),
                new Side(b, jvmArgsOfB, javaOfB, jarOfB),
                jvmArgs,
                shape,
                size,
                boardFile == null ? null : boardOptions.readOne(boardFile, terminal),
                trust.given,
                Duration.ofSeconds(maxSeconds));
        OptionalDouble limit = slowerLimit == null ? OptionalDouble.empty() : OptionalDouble.of(1 + slowerLimit / 100);
        Progress progress = new Progress(terminal.err(), false, terminal::warn);
        DuelScore score = duel.run(
                new DuelScore(List.of(), precision / 100, limit),
                progress,
                soFar -> progress.say(DuelText.progress(soFar)),
                last -> print(duel, last));
        return switch (score.gate()) {
            case BELOW -> Sweepbench.DONE;
            case ABOVE -> Sweepbench.VERDICT_AGAINST;
            case ACROSS -> Sweepbench.UNDECIDED;
        };
    }

    private void print(Duel duel, DuelScore score) {
        if (json) {
            terminal.printJson(DuelText.json(score, duel.label(duel.a()), duel.label(duel.b())));
        } else {
            terminal.out().println(DuelText.sentence(score, duel.describe(duel.a()), duel.describe(duel.b())));
        }
    }

    /** Takes 5 or 5%. */
    static final class Percent implements CommandLine.ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            if (!text.matches("\\d{0,9}\\.?\\d+%?")) {
                throw new TypeConversionException(
                        Text.quote(text) + " is not a percentage; write one such as 5 or 2.5");
            }
            return Double.valueOf(text.replace("%", ""));
        }
    }
}
