package org.sweepbench.runner.probes;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordingFile;
import org.sweepbench.bench.Work;
import org.sweepbench.bench.contender.Contender;
import org.sweepbench.results.RunFacts;
import org.sweepbench.runner.forks.Boards;
import org.sweepbench.runner.forks.Effort;
import org.sweepbench.runner.forks.Job;
import org.sweepbench.runner.turns.Loading;
import org.sweepbench.runner.turns.Order;

/**
 * Where a contender spends its time, by the JDK's flight recorder, which can sample compiled code anywhere and names inlined
 * methods too. Only samples of the timed work count, and not those of restoring a board.
 */
public final class HotMethods {
    private static final int MOST_METHODS = 3;
    private static final Duration WARM_UP = Duration.ofMillis(Effort.HURRIED ? 0 : 1000);
    private static final Duration RECORDING = Duration.ofMillis(Effort.HURRIED ? 300 : 3000);
    private static final List<String> FLAGS = List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:+DebugNonSafepoints");

    /** @param samples how many found each method at the top of the stack */
    private record Answer(Map<String, Long> samples) implements Serializable {}

    private HotMethods() {}

    /** The hottest first, over all of a job's tasks. There are none if the child fails. */
    public static List<RunFacts.HotMethod> of(Job job, Boards boards, Duration limit) throws IOException {
        Map<String, Long> samples = ProbeRequest.of(job, boards)
                .ask(file -> job.jvm().command(FLAGS, HotMethods.class, List.of(file)), limit, Answer.class)
                .map(Answer::samples)
                .orElse(Map.of());
        double all =
                (double) samples.values().stream().mapToLong(Long::longValue).sum();
        return samples.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(MOST_METHODS)
                .map(method ->
                        new RunFacts.HotMethod(job.contender(), method.getKey(), (double) method.getValue() / all))
                .toList();
    }

    public static void main(String[] args) {
        ProbeRequest.answer(args, probe -> {
            Contender contender = probe.newContender();
            List<Work> works = new ArrayList<>();
            for (Order turn : probe.turns()) {
                works.add(Loading.work(contender, turn, probe.boards()));
            }
            workFor(WARM_UP, works);
            Path file = Path.of(args[0] + ".jfr");
            try (Recording recording = new Recording()) {
                recording.enable("jdk.ExecutionSample").withPeriod(Duration.ofMillis(2));
                recording.enable("jdk.NativeMethodSample").withPeriod(Duration.ofMillis(2));
                recording.start();
                workFor(RECORDING, works);
                recording.dump(file);
            }
            return new Answer(RecordingFile.readAllEvents(file).stream()
                    .filter(HotMethods::isOfTheTimedWork)
                    .collect(Collectors.groupingBy(
                            sample -> nameOf(sample.getStackTrace().getFrames().get(0)),
                            TreeMap::new,
                            Collectors.counting())));
        });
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
        boolean onMain = frames.contains(HotMethods.class.getName() + ".main");
        return onMain
                ? frames.stream().anyMatch(frame -> frame.matches("org\\.sweepbench\\.bench\\..*\\.run"))
                : frames.stream().anyMatch(frame -> !frame.matches("(java|jdk|sun|org\\.sweepbench\\.platform)\\..*"));
    }

    private static String nameOf(RecordedFrame frame) {
        return frame.getMethod().getType().getName().replaceFirst(".*\\.", "") + "."
                + frame.getMethod().getName();
    }
}
