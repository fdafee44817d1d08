package org.sweepbench.runner.machine;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.RunFailedException;

/** JMH's lock on the machine, held for a whole run, since two runs at once would disturb each other. */
public final class MachineLock implements AutoCloseable {
    /** Names another file to lock, so that a test's run neither waits for a real one nor stops it. */
    private static final String FILE_PROPERTY = "sweepbench.lock";

    static {
        // The lock is taken here, once, and the forks of a round are each a JMH run of their own.
        System.setProperty("jmh.ignoreLock", "true");
    }

    private final FileChannel channel;

    public MachineLock() throws IOException {
        Path file = Path.of(System.getProperty(
                FILE_PROPERTY,
                Path.of(System.getProperty("java.io.tmpdir"), "jmh.lock").toString()));
        try {
            // Linux may refuse to create a file in /tmp that another user has made, and yet open it.
            channel = FileChannel.open(
                    file,
                    Files.exists(file) ? StandardOpenOption.READ : StandardOpenOption.CREATE,
                    StandardOpenOption.WRITE);
        } catch (IOException e) {
            throw new RunFailedException(file + ": JMH's lock file cannot be opened: " + BadInputException.describe(e));
        }
        file.toFile().setWritable(true, false); // as JMH does, so that the machine's other users can lock it later
        if (!tryLock()) {
            close();
            throw new RunFailedException(
                    "another JMH run is in progress on this machine, and the two would disturb each other");
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }

    private boolean tryLock() throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException e) {
            return false;
        }
    }
}
