package org.sweepbench.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.sweepbench.boards.message.BadInputException;
import org.sweepbench.checker.child.ChildJvm;
import org.sweepbench.internal.fill.Observer;
import org.sweepbench.internal.textbook.DfsRecursive;

/** Finds the smallest open square that overflows plain recursion. Each try is a new JVM, as cold as a learner's. */
public final class RecursionProbe {
    private static final int OVERFLOWED = 42;
    private static final int LARGEST_SIDE = 1024;

    private RecursionProbe() {}

    public static void main(String[] args) {
        int side = Integer.parseInt(args[0]);
        try {
            new DfsRecursive(Observer.IDLE).reveal(new int[side][side], 0, 0);
        } catch (StackOverflowError e) {
            System.exit(OVERFLOWED);
        }
    }

    /** The side, or nothing if the stack is too large to find it quickly. Flags that no JVM takes are refused here. */
    public static Optional<Integer> overflowSide(List<String> jvmArgs) throws IOException {
        int survives = 1;
        int overflows = 128;
        for (; !overflows(overflows, jvmArgs); overflows *= 2) {
            if (overflows == LARGEST_SIDE) {
                return Optional.empty();
            }
            survives = overflows;
        }
        while (overflows - survives > 1) {
            int side = (survives + overflows) / 2;
            if (overflows(side, jvmArgs)) {
                overflows = side;
            } else {
                survives = side;
            }
        }
        return Optional.of(overflows);
    }

    private static boolean overflows(int side, List<String> jvmArgs) throws IOException {
        Process probe = ChildJvm.command(jvmArgs, List.of(), RecursionProbe.class, List.of(Integer.toString(side)))
                .redirectErrorStream(true)
                .start();
        String output = new String(probe.getInputStream().readAllBytes(), UTF_8);
        int status = probe.onExit().join().exitValue();
        if (status != 0 && status != OVERFLOWED && !output.contains("OutOfMemoryError")) {
            throw new BadInputException("java does not start with " + String.join(" ", jvmArgs) + ": " + output);
        }
        return status == OVERFLOWED;
    }
}
