package org.sweepbench.runner.probes;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordingFile;
import org.sweepbench.bench.harness.Work;
import org.sweepbench.platform.call.ChildCall;
import org.sweepbench.results.RunLog;
import org.sweepbench.runner.forks.Job;
import org.sweepbench.runner.turns.Assignment;

/**
 * Where a contender spends its time, by the JDK's flight recorder, which can sample compiled code anywhere and names inlined
 * methods too. Only samples of the timed work count, and not those of restoring a board.
 *
 * @param iteration the unit of time in which it warms up and records
 */
public record HotMethods(Assignment assignment, Duration iteration) implements ChildCall.Question<HotMethods.Samples> {
    private static final int MOST_METHODS = 3;
    private static final int WARM_UPS = 2;
    private static final int ITERATIONS = 6;
    private static final List<String> FLAGS = List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:+DebugNonSafepoints");

    /** @param byMethod how many found each method at the top of the stack */
    record Samples(Map<String, Long> byMethod) implements Serializable {}

    /** The hottest first, over all of a job's tasks. */
    public static List<RunLog.HotMethod> of(Job job, Duration iteration) throws IOException {
        HotMethods question = new HotMethods(job.assignment(), iteration);
        Map<String, Long> samples = ChildCall.ask(
                        job.jvm().launcher(FLAGS),
                        question,
                        Samples.class,
                        job.deadline().plusMinutes(1))
                .byMethod();
        double all =
                (double) samples.values().stream().mapToLong(Long::longValue).sum();
        return samples.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(MOST_METHODS)
                .map(method -> new RunLog.HotMethod(
                        job.assignment().contender(), method.getKey(), (double) method.getValue() / all))
                .toList();
    }

    @Override
    public Samples answer() throws IOException {
        List<Work> works = IntStream.range(0, assignment.tasks().size())
                .mapToObj(assignment.works())
                .toList();
        workFor(iteration.multipliedBy(WARM_UPS), works);
        Path file = Files.createTempFile(assignment.boards().folder().toPath(), "samples", ".jfr");
        try (Recording recording = new Recording()) {
            recording.enable("jdk.ExecutionSample").withPeriod(Duration.ofMillis(2));
            recording.enable("jdk.NativeMethodSample").withPeriod(Duration.ofMillis(2));
            recording.start();
            workFor(iteration.multipliedBy(ITERATIONS), works);
            recording.dump(file);
        }
        return new Samples(RecordingFile.readAllEvents(file).stream()
                .filter(HotMethods::isOfTheTimedWork)
                .collect(Collectors.groupingBy(
                        sample -> nameOf(sample.getStackTrace().getFrames().get(0)),
                        TreeMap::new,
                        Collectors.counting())));
    }

    private static void workFor(Duration time, List<Work> works) {
        long start = System.nanoTime();
        do {
            for (Work work : works) {
                work.restore();
                work.run();
            }
        } while (System.nanoTime() - start < time.toNanos());
    }

    /** A deep recursion's stack is cut short, and a contender's own threads start elsewhere, so those count whenever they are outside the JDK. */
    private static boolean isOfTheTimedWork(RecordedEvent sample) {
        if (sample.getStackTrace() == null) {
            return false;
        }
        List<String> frames = sample.getStackTrace().getFrames().stream()
                .map(frame -> frame.getMethod().getType().getName() + "."
                        + frame.getMethod().getName())
                .toList();
        boolean onMain = frames.contains(HotMethods.class.getName() + ".answer");
        return onMain
                ? frames.stream().anyMatch(frame -> frame.matches("org\\.sweepbench\\.bench\\..*\\.run"))
                : frames.stream().anyMatch(frame -> !frame.matches("(java|jdk|sun|org\\.sweepbench\\.platform)\\..*"));
    }

    private static String nameOf(RecordedFrame frame) {
        return frame.getMethod().getType().getName().replaceFirst(".*\\.", "") + "."
                + frame.getMethod().getName();
    }
}
