package org.sweepbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.board.Shape;
import org.sweepbench.platform.files.OutputFiles;
import org.sweepbench.results.Case;
import org.sweepbench.results.ForkFigures;
import org.sweepbench.results.Round;
import org.sweepbench.results.Run;
import org.sweepbench.results.RunFacts;
import org.sweepbench.results.RunLog;
import org.sweepbench.results.files.JmhWriter;
import org.sweepbench.results.files.RunFile;
import org.sweepbench.runner.Preparation;
import org.sweepbench.runner.Progress;
import org.sweepbench.runner.forks.Profilers;
import org.sweepbench.runner.forks.RoundRunner;
import picocli.CommandLine;

/** {@code compare}, for tests that need less than all of it. */
final class Compare {
    private static final ForkFigures MADE_UP = new ForkFigures(1000, 0, 0, 0, 0, 5, 0, List.of(1000.0), true);

    private Compare() {}

    /** What some options come to, up to the first fork. */
    static Preparation prepare(Path scratch, Object... options) throws IOException {
        Terminal terminal = terminal(new ByteArrayOutputStream(), new ByteArrayOutputStream());
        CompareCommand command = Sweepbench.commands(terminal)
                .parseArgs(words(Stream.concat(Stream.of("compare"), Stream.of(options))))
                .subcommand()
                .commandSpec()
                .commandLine()
                .getCommand();
        return Preparation.of(command.request(), scratch, new Progress(terminal.err(), false, terminal::warn));
    }

    /** Saves a prepared run as if it had had one round, with the same time for every case. */
    static void pretend(Preparation prepared, Path folder) throws IOException {
        List<Case> cases = prepared.plan().cases();
        Map<Case, List<ForkFigures>> timings = new LinkedHashMap<>();
        cases.forEach(of -> timings.put(of, List.of(MADE_UP)));
        RunFacts facts = prepared.facts();
        RunLog log = new RunLog(
                true, 1, List.of(), List.of(), List.of(new Round(Instant.now().toString(), cases, null)), List.of());
        OutputFiles.write(
                folder.resolve("jmh.json"),
                new JmhWriter(facts, prepared.vms(), RoundRunner.TURN_MILLIS).textOf(timings));
        OutputFiles.write(folder.resolve("run.json"), RunFile.textOf(new Run(facts, log)));
    }

    /** A real run, whose profiles take a tenth of the usual time. */
    static Ran withBriefProfiles(Stream<Object> options) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = new CommandLine(new CompareCommand(terminal(out, err), Profilers.USUAL_ITERATION.dividedBy(10)))
                .registerConverter(Size.class, Size::parse)
                .registerConverter(Shape.class, Shape::named)
                .execute(words(options));
        return new Ran(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    private static Terminal terminal(ByteArrayOutputStream out, ByteArrayOutputStream err) {
        return Terminal.of(InputStream.nullInputStream(), out, err, false, Map.of());
    }

    private static String[] words(Stream<Object> args) {
        return args.map(String::valueOf).toArray(String[]::new);
    }
}
