package org.sweepbench.runner;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.openjdk.jmh.profile.ProfilerException;
import org.openjdk.jmh.profile.ProfilerFactory;
import org.openjdk.jmh.runner.options.ProfilerConfig;
import org.sweepbench.boards.files.OutputFiles;
import org.sweepbench.boards.message.BadInputException;
import org.sweepbench.boards.message.Text;
import org.sweepbench.results.Case;

/**
 * The JMH profilers that the user asked for, and where their output is kept.
 *
 * @param specs each a name, perhaps followed by a colon and its options
 */
record Profilers(List<String> specs, Path folder) {
    static final Profilers NONE = new Profilers(List.of(), Path.of(""));

    private static final Set<String> WRITE_FILES = Set.of("async", "jfr");

    Profilers {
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

    /** Every fork has the allocation profiler, for the report's bytes. */
    List<ProfilerConfig> of(Job job, int round) {
        Map<String, ProfilerConfig> byName = new LinkedHashMap<>(Map.of("gc", parse("gc")));
        for (String spec : specs) {
            ProfilerConfig given = parse(spec);
            String options = given.getOpts();
            if (WRITE_FILES.contains(given.getKlass()) && !options.contains("dir=")) {
                options += (options.isEmpty() ? "" : ";") + "dir="
                        + place(job, round).toAbsolutePath();
            }
            byName.put(given.getKlass(), new ProfilerConfig(given.getKlass(), options));
        }
        return List.copyOf(byName.values());
    }

    /** Keeps what JMH printed for a fork, which has its profilers' findings. */
    void keep(Job job, int round, String output) {
        if (!specs.isEmpty()) {
            OutputFiles.write(Path.of(place(job, round) + ".txt"), output);
        }
    }

    private Path place(Job job, int round) {
        Case of = job.of();
        String name = String.join(
                "_",
                of.task().benchmark().name(),
                of.contender() + (job.control() ? "-control" : ""),
                of.shape(),
                of.size().toString());
        return folder.resolve(name.replaceAll("[^\\p{L}\\p{N}_.-]", "-")).resolve("round-" + round);
    }

    private static ProfilerConfig parse(String spec) {
        String[] parts = spec.split(":", 2);
        return new ProfilerConfig(parts[0], parts.length > 1 ? parts[1] : "");
    }
}
