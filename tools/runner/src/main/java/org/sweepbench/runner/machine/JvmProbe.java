package org.sweepbench.runner.machine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Serializable;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.internal.fill.Observer;
import org.sweepbench.internal.textbook.DfsRecursive;
import org.sweepbench.platform.jvm.ChildJvm;
import org.sweepbench.platform.jvm.ObjectFiles;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.Text;
import org.sweepbench.results.JmhElement;

/** Starts a JVM once with the user's flags, to see that it starts, which flags it really has, and how deep it can recurse. */
public final class JvmProbe {
    private static final int SIDE = 1024;
    private static final Duration DEADLINE = Duration.ofSeconds(60);

    /**
     * What the JVM found.
     *
     * @param flags those from the command line, and those from the environment
     * @param heapBytes the heap that it started with
     * @param mostHeapBytes the heap that it can grow to
     * @param overflowSide the smallest open square on which plain recursion overflows, unless that is over 1,024
     */
    public record Facts(
            JmhElement.Vm vm,
            int jdk,
            List<String> flags,
            long heapBytes,
            long mostHeapBytes,
            @Nullable Integer overflowSide)
            implements Serializable {}

    private JvmProbe() {}

    public static void main(String[] args) throws IOException {
        ChildJvm.endWithParent();
        long heapBytes = Runtime.getRuntime().totalMemory();
        Facts facts = new Facts(
                new JmhElement.Vm(
                        System.getProperty("java.version"),
                        System.getProperty("java.vm.name"),
                        System.getProperty("java.vm.version")),
                Runtime.version().feature(),
                List.copyOf(ManagementFactory.getRuntimeMXBean().getInputArguments()),
                heapBytes,
                Runtime.getRuntime().maxMemory(),
                overflowSide());
        ObjectFiles.write(Path.of(args[0]), facts);
    }

    static Facts run(Path java, List<String> jvmArgs, Path scratch) throws IOException {
        Path facts = Files.createTempFile(scratch, "facts", "");
        Path log = Files.createTempFile(scratch, "log", "");
        Process probe = ChildJvm.inheritingFlags(java, jvmArgs, Stream.of(), JvmProbe.class, List.of(facts.toString()))
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        String refusal = java.getFileName() + " does not start"
                + (jvmArgs.isEmpty() ? "" : " with " + String.join(" ", jvmArgs));
        BadInputException.require(ChildJvm.await(probe, DEADLINE), refusal + " within " + DEADLINE.toSeconds() + " s");
        try {
            return ObjectFiles.read(facts, Facts.class);
        } catch (IOException e) {
            throw new BadInputException(
                    refusal + ": " + Text.shorten(new String(Files.readAllBytes(log), UTF_8).strip(), 400));
        }
    }

    private static @Nullable Integer overflowSide() {
        long depth = deepestRecursion();
        return depth == (long) SIDE * SIDE ? null : (int) Math.sqrt((double) depth) + 1;
    }

    /** How deep plain recursion gets on this thread, up to about a million. On open ground each revealed cell is one more call. */
    public static long deepestRecursion() {
        int[][] field = new int[SIDE][SIDE];
        try {
            return new DfsRecursive(Observer.IDLE).reveal(field, 0, 0);
        } catch (StackOverflowError e) {
            return Arrays.stream(field)
                    .flatMapToInt(Arrays::stream)
                    .filter(cell -> cell != 0)
                    .count();
        }
    }
}
