package org.sweepbench.platform.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.sweepbench.platform.jvm.ExitHook;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.RunFailedException;

/** A folder that is deleted when it is closed, or when the JVM is stopped first. */
public final class TempFolder implements AutoCloseable {
    private final Path path;
    private final ExitHook hook;

    /** Throws a {@link RunFailedException} if the system's temporary folder is missing or cannot be written. */
    public TempFolder() {
        try {
            path = Files.createTempDirectory("sweepbench-");
        } catch (IOException e) {
            throw cannotBeWritten(e);
        }
        try {
            hook = new ExitHook(this::delete);
        } catch (IllegalStateException stopping) {
            delete();
            throw stopping;
        }
    }

    /** Names the system's temporary folder, and the remedy. */
    public static RunFailedException cannotBeWritten(IOException cause) {
        return new RunFailedException("the temporary folder " + System.getProperty("java.io.tmpdir")
                + " cannot be written: " + BadInputException.describe(cause)
                + "; name another, as in java -Djava.io.tmpdir=FOLDER -jar sweepbench.jar,"
                + " or JAVA_OPTS=-Djava.io.tmpdir=FOLDER ./sweepbench");
    }

    public Path path() {
        return path;
    }

    @Override
    public void close() {
        hook.close();
        delete();
    }

    private void delete() {
        FileUtils.deleteQuietly(path.toFile());
    }
}
