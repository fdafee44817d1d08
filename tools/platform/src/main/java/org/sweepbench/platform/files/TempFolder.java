package org.sweepbench.platform.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.sweepbench.platform.jvm.ExitHook;

/** A folder that is deleted when it is closed, or when the JVM is stopped first. */
public final class TempFolder implements AutoCloseable {
    private final Path path;
    private final ExitHook hook;

    public TempFolder() throws IOException {
        path = Files.createTempDirectory("sweepbench-");
        hook = new ExitHook(this::delete);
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
