package org.sweepbench.runner.forks;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.profile.ProfilerException;
import org.openjdk.jmh.profile.ProfilerFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.ProfilerConfig;
import org.openjdk.jmh.runner.options.TimeValue;
import org.sweepbench.platform.files.OutputFiles;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.Text;
import org.sweepbench.results.Case;
import org.sweepbench.results.Privacy;
import org.sweepbench.results.Task;
import org.sweepbench.runner.turns.Order;

/**
 * The JMH profilers that the user asked for. Each case is profiled in a fork of its own, after the rounds. So a profile is
 * of one board, and no profiler slows a turn.
 *
 * @param specs each a name, perhaps followed by a colon and its options
 * @param iteration how long each iteration of a profiled fork lasts
 */
public record Profilers(List<String> specs, Duration iteration) {
    public static final Duration USUAL_ITERATION = Duration.ofMillis(500);

    private static final Set<String> WRITE_FILES = Set.of("async", "jfr");
    private static final Pattern LINE_WITH_FLAGS =
            Pattern.compile("(# VM options:|(NOTE: )?Picked up \\w+_OPTIONS:).*\\R");
    private static final int WARM_UPS = 3;
    private static final int ITERATIONS = 4;

    public Profilers {
        BadInputException.require(
                specs.stream().map(spec -> parse(spec).getKlass()).distinct().count() == specs.size(),
                "--prof names one profiler twice");
        for (String spec : specs) {
            try {
                ProfilerFactory.getProfilerOrException(parse(spec));
            } catch (ProfilerException e) {
                String cause = e.getCause() instanceof ClassNotFoundException
                        ? "JMH has no such profiler; java -jar benchmarks.jar -lprof lists them"
                        : Text.shorten(String.valueOf(e.getMessage()), 300);
                throw new BadInputException("--prof " + Text.quote(spec) + ": " + cause);
            }
        }
    }

    /** Where a case's profiles go, below a run's folder. */
    public static Path folderOf(Case of, Path out) {
        String name = String.join(
                "_",
                of.task().benchmark().name(),
                of.contender(),
                of.shape(),
                of.size() + (of.task().isOnOwnJvm() ? "" : "_" + of.task().jvm()));
        return out.resolve("profiles").resolve(name.replaceAll("[^\\p{L}\\p{N}_.-]", "-"));
    }

    /** Profiles a job's one case, and keeps what JMH printed, which has the profilers' findings or why there are none. */
    public void profile(Job job, Path out) throws IOException {
        Task task = job.assignment().tasks().get(0);
        Path folder = folderOf(task.by(job.assignment().contender()), out);
        Order turn = job.assignment().turn(task);
        String output;
        try (Fork fork =
                new Fork(job, options -> withProfilers(options.operationsPerInvocation(turn.batch()), folder))) {
            Stream<Order> orders =
                    Stream.concat(Stream.of(turn, Order.to(Order.Kind.TENURE)), Stream.generate(() -> turn));
            output = fork.runToTheEnd(orders.iterator(), job.deadline());
        } catch (ForkEndedException e) {
            output = "The profiled fork failed: " + e.getMessage() + "\n";
        }
        OutputFiles.write(folder.resolve("jmh.txt"), shareable(output));
    }

    /** JMH's output without the fork's flags, which may hold a secret, and without any folder. */
    static String shareable(String output) {
        return Privacy.withoutFolders(LINE_WITH_FLAGS.matcher(output).replaceAll(""));
    }

    private ChainedOptionsBuilder withProfilers(ChainedOptionsBuilder options, Path folder) {
        for (String spec : specs) {
            ProfilerConfig given = parse(spec);
            String own = given.getOpts();
            if (WRITE_FILES.contains(given.getKlass()) && !own.contains("dir=")) {
                own += (own.isEmpty() ? "" : ";") + "dir=" + folder.toAbsolutePath();
            }
            options.addProfiler(given.getKlass(), own);
        }
        TimeValue time = TimeValue.milliseconds(iteration.toMillis());
        return options.warmupIterations(WARM_UPS)
                .warmupTime(time)
                .measurementIterations(ITERATIONS)
                .measurementTime(time);
    }

    private static ProfilerConfig parse(String spec) {
        String[] parts = spec.split(":", 2);
        return new ProfilerConfig(parts[0], parts.length > 1 ? parts[1] : "");
    }
}
