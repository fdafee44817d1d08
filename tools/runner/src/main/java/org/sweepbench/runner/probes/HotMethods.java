package org.sweepbench.runner.probes;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordingFile;
import org.sweepbench.bench.contender.Contender;
import org.sweepbench.bench.harness.Work;
import org.sweepbench.platform.call.ChildCall;
import org.sweepbench.results.RunLog;
import org.sweepbench.runner.forks.Job;
import org.sweepbench.runner.forks.RunBoards;
import org.sweepbench.runner.turns.Loading;
import org.sweepbench.runner.turns.Order;

/**
 * Where a contender spends its time, by the JDK's flight recorder, which can sample compiled code anywhere and names inlined
 * methods too. Only samples of the timed work count, and not those of restoring a board.
 */
public record HotMethods(Subject subject) implements ChildCall.Question<HotMethods.Samples> {
    private static final int MOST_METHODS = 3;
    private static final Duration WARM_UP = Duration.ofSeconds(1);
    private static final Duration RECORDING = Duration.ofSeconds(3);
    private static final List<String> FLAGS = List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:+DebugNonSafepoints");

    /** @param byMethod how many found each method at the top of the stack */
    record Samples(Map<String, Long> byMethod) implements Serializable {}

    /** The hottest first, over all of a job's tasks.  */
    public static List<RunLog.HotMethod> of(Job job, RunBoards boards, Duration limit) throws IOException {
        Map<String, Long> samples = ChildCall.ask(
                        job.jvm().launcher(FLAGS), new HotMethods(Subject.of(job, boards)), Samples.class, limit)
                .byMethod();
        double all =
                (double) samples.values().stream().mapToLong(Long::longValue).sum();
        return samples.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(MOST_METHODS)
                .map(method -> new RunLog.HotMethod(job.contender(), method.getKey(), (double) method.getValue() / all))
                .toList();
    }

    @Override
    public Samples answer() throws IOException {
        Supplier<Contender> contender = Loading.once(subject::newContender);
        List<Work> works = new ArrayList<>();
        for (Order turn : subject.turns()) {
            works.add(Loading.work(contender, turn, subject.boards()));
        }
        workFor(WARM_UP, works);
        Path file = Files.createTempFile(subject.boards().folder(), "samples", ".jfr");
        try (Recording recording = new Recording()) {
            recording.enable("jdk.ExecutionSample").withPeriod(Duration.ofMillis(2));
            recording.enable("jdk.NativeMethodSample").withPeriod(Duration.ofMillis(2));
            recording.start();
            workFor(RECORDING, works);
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
