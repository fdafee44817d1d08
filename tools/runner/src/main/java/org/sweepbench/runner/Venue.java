package org.sweepbench.runner;

import java.io.IOException;
import java.nio.file.Path;
import org.sweepbench.platform.files.TempFolder;
import org.sweepbench.platform.message.RunFailedException;
import org.sweepbench.runner.forks.RunBoards;
import org.sweepbench.runner.machine.MachineLock;
import org.sweepbench.runner.turns.BoardFiles;

/** What a comparison or a duel holds while it runs: the machine, a scratch folder, and its boards there. */
final class Venue implements AutoCloseable {
    private final TempFolder scratch = new TempFolder();
    private final MachineLock lock;
    private final RunBoards boards;

    Venue(long seed) throws IOException {
        try {
            lock = new MachineLock();
        } catch (RunFailedException e) {
            scratch.close();
            throw e;
        }
        boards = new RunBoards(new BoardFiles(scratch.path(), seed));
    }

    Path scratch() {
        return scratch.path();
    }

    RunBoards boards() {
        return boards;
    }

    @Override
    public void close() throws IOException {
        scratch.close();
        lock.close();
    }
}
