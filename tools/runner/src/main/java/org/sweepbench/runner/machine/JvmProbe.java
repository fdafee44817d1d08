package org.sweepbench.runner.machine;

import java.io.IOException;
import java.io.Serializable;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.harness.RecursionStack;
import org.sweepbench.platform.call.ChildCall;
import org.sweepbench.platform.jvm.ChildJvm;
import org.sweepbench.platform.message.BadInputException;

/** Starts a JVM once with the user's flags, to see that it starts, which flags it really has, and how deep it can recurse. */
public record JvmProbe() implements ChildCall.Question<JvmProbe.Facts> {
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
            String jdkVersion,
            String vmName,
            String vmVersion,
            int jdk,
            List<String> flags,
            long heapBytes,
            long mostHeapBytes,
            @Nullable Integer overflowSide)
            implements Serializable {}

    static Facts run(Path java, List<String> jvmArgs) throws IOException {
        try {
            return ChildCall.ask(
                    (main, args) -> ChildJvm.inheritingFlags(java, jvmArgs, Stream.of(), main, args),
                    new JvmProbe(),
                    Facts.class,
                    DEADLINE);
        } catch (ChildCall.NoAnswerException e) {
            throw new BadInputException(java.getFileName() + " does not start"
                    + (jvmArgs.isEmpty() ? "" : " with " + String.join(" ", jvmArgs)) + ": " + e.getMessage());
        }
    }

    @Override
    public Facts answer() {
        long heapBytes = Runtime.getRuntime().totalMemory();
        long depth = RecursionStack.deepestRecursion(SIDE);
        return new Facts(
                System.getProperty("java.version"),
                System.getProperty("java.vm.name"),
                System.getProperty("java.vm.version"),
                Runtime.version().feature(),
                List.copyOf(ManagementFactory.getRuntimeMXBean().getInputArguments()),
                heapBytes,
                Runtime.getRuntime().maxMemory(),
                depth == (long) SIDE * SIDE ? null : (int) Math.sqrt((double) depth) + 1);
    }
}
