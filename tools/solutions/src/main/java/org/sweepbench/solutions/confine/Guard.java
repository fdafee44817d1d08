package org.sweepbench.solutions.confine;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** What a confined class calls in place of what it may not. */
public final class Guard {
    private static final AtomicReference<@Nullable Refusal> FIRST = new AtomicReference<>();
    private static FileDescriptor noOutput = new FileDescriptor();
    private static FileDescriptor noInput = new FileDescriptor();

    /**
     * A call that was not made.
     *
     * @param isExit whether it would have ended the JVM
     * @param detail a phrase such as "used Files.delete at Solution.java:5"
     */
    public record Refusal(boolean isExit, String detail) {}

    private Guard() {}

    /** Never returns. The refusal is also kept, so a solution cannot hide it by catching what is thrown. */
    public static void refuse(boolean isExit, String detail) {
        FIRST.compareAndSet(null, new Refusal(isExit, detail));
        throw new IllegalAccessError(detail + ", which is forbidden");
    }

    /** A separator tells nothing of the machine's owner, and nor does a switch such as {@code ONLINE_JUDGE} that is not set. */
    public static void checkProperty(String key, String detail) {
        if (!key.matches("(line|file|path)\\.separator") && System.getProperty(key) != null) {
            refuse(false, detail);
        }
    }

    /** The first refusal since this was last called, in any thread. */
    public static Optional<Refusal> takeRefusal() {
        return Optional.ofNullable(FIRST.getAndSet(null));
    }

    /** Stands for {@link FileDescriptor#out} and {@link FileDescriptor#err}, which belong to the tool. */
    public static synchronized FileDescriptor output() throws IOException {
        if (!noOutput.valid()) {
            noOutput = new FileOutputStream(ProcessBuilder.Redirect.DISCARD.file()).getFD();
        }
        return noOutput;
    }

    /** Stands for {@link FileDescriptor#in}. */
    public static synchronized FileDescriptor input() throws IOException {
        if (!noInput.valid()) {
            noInput = new FileInputStream(ProcessBuilder.Redirect.DISCARD.file()).getFD();
        }
        return noInput;
    }
}
